backend: jieba
stanza:
  zh-hans: "[这个们来说为时国会对学过发开关实现进动应数据选择]"
  zh-hant: "[這個們來說為時國會對學過發開關實現進動應數據選擇]"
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
