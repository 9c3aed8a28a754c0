backend: spacy
spacy_model:
  package: conda-forge:spacy-model-en_core_web_sm=3.8.0=pyhd8ed1ab_0
  sha256: 27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121
enclitics: "n['’]t|['’](?:s|m|d|re|ve|ll)"
stop_words: [be, "'s", n't, not]
plurals: [[ies, y], [es, ""], [s, ""]]
classes:
  N: {tags: [NOUN, PROPN]}
  J: {tags: [ADJ]}
  V: {tags: [VERB], form: ".+(ing|ed)"}
  G: {tags: [PART], form: "'s?"}
  P: {form: of}
  D: {form: the}
  R: {tags: [ADV]}
  S: {tags: [ADP, SCONJ, PART], form: ".+"} # the other words that link or negate
  E: {tags: [DET], form: ".+"}
patterns:
  full: "[NJV] [NJ]* N | N G N | J? N P D? J? N"
  thesis: "NN | NNN | JN | JJN | JNN | NJN | NPN"
set_phrases: "[PS] [DE]? [NJR] | S [DE]? N [PS] | R [SPRJ] | E N"
