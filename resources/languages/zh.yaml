backend: jieba
spaced: false
free_spacing: true
wordfreq: zh
stop_words: [是, 不, 个]
classes:
  N: {tags: [NOUN, PROPN]}
  J: {tags: [ADJ]}
  V: {tags: [VERB]}
  G: {form: 的} # also ends the citation form of many adjectives
  A: {tags: [ADV], form: ".+"}
  M: {tags: [NUM, PRON], form: "[^0-9]+"}
  P: {tags: [ADP]}
patterns:
  full: "[NJV] [NV]? N? N | [NV] V | [NJVA] G"
  thesis: "NN | NNN | NGN | VN | JN"
collocations: "[NJAMP] [NJVA] | N [MP]"
