spaced: false
free_spacing: true
letter_group: '[ເ-ໄ]*[ກ-ຮໜໝ][\p{M}ະາຳຽ]*'
spelling:
  standard: [["\u0ecd([່-໋]?)າ", '\1ຳ'], [ເເ, ແ]]
  variants: [[ໜ, ຫນ], [ໝ, ຫມ]]
root_letters: 4
