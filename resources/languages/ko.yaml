backend: kiwi
free_spacing: true
wordfreq: ko
# Light verbs, which do the work of other languages' function words.
stop_words: [하다, 되다, 대하다, 위하다, 의하다, 관하다]
classes:
  N: {tags: [NOUN, PROPN]}
  G: {tags: [ADP], form: 의}
  # A verb or an adjective whose ending, in ㄴ or ㄹ, makes it modify a noun.
  V: {tags: [VERB], form: ".+[\u11ab\u11af]"}
  J: {tags: [ADJ], form: ".+[\u11ab\u11af]"}
  M: {tags: [DET, NUM], form: "[^0-9]+"}
patterns:
  full: "N+ | N+ G N+ | [VJM] N N?"
  thesis: "NN | NNN | NGN | VN | JN"
