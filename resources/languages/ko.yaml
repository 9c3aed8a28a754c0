backend: kiwi
free_spacing: true
# Light verbs, which do the work of other languages' function words.
stop_words: [하다, 되다, 대하다, 위하다, 의하다, 관하다]
classes:
  N: {tags: [NOUN, PROPN]}
  G: {tags: [ADP], form: 의}
  # A verb or an adjective whose ending, in ㄴ or ㄹ, makes it modify a noun.
  V: {tags: [VERB], form: ".+[\u11ab\u11af]", stop_words: false}
  J: {tags: [ADJ], form: ".+[\u11ab\u11af]"}
  # Demonstratives and quantifiers make phrases, not terms.
  D: {form: "이|그|저|이런|그런|저런|어느|어떤|무슨|아무|각|모든|여러|몇|한|두|세|네|다른|약|총"}
  M: {tags: [DET, NUM], form: "[^0-9]+"}
patterns:
  full: "N+ | N+ G N+ | [VJM] N N?"
  thesis: "NN | NNN | NGN | VN | JN"
