spaced: false
free_spacing: true
letter_group: '[ក-ឳ](?:\u17d2[ក-ឳ]|[ក-ឳ][\u17cb\u17cd]|\p{M})*'
