spaced: false
free_spacing: true
letter_group: '[\p{Myanmar}&&\p{L}](?:\u1039\p{L}|\p{L}\u1037?\u103a|\p{M})*'
