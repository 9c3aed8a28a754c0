backend: jieba
spaced: false
free_spacing: true
wordfreq: zh
stop_words: [是, 不, 个]
classes:
  N: {tags: [NOUN, PROPN]}
  J: {tags: [ADJ]}
  V: {tags: [VERB]}
  G: {form: 的}
patterns:
  full: "[NJV] [NV]? N? N | N V"
  thesis: "NN | NNN | NGN | VN | JN"
