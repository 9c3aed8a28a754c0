spaced: false
free_spacing: true
letter_group: '\p{Han}'
