spaced: false
free_spacing: true
letter_group: '[\p{Tibetan}&&[\p{L}\p{M}]]+་?'
spelling:
  variants: [["་$", ""]]
