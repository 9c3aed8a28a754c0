spaced: false
free_spacing: true
# A consonant with its vowels and marks, and any final consonant that those call for
letter_group: "(?:[เ-ไ]*[ก-ฮ](?:[ั็][่-๋]?[ก-ฮ]?|\\p{M}|[ะาำๅ])*)(?:[ก-ฮ][ิุ]?์)*"
spelling:
  standard: [["\u0e4d([่-๋]?)า", '\1ำ'], [เเ, แ]]
root_letters: 4
