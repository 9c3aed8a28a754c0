backend: spacy
spacy_model:
  package: conda-forge:spacy-model-de_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: c893399593b3beefb3feef6366c1f82a35cbaa3376f3045f6563d5039f91b1fc
spelling:
  unfolded: ß
  noun_capitals: true
  loose: [[ß, ss]]
linking_letters: [s, es, n, en, er, e, "-", s-]
head: first
classes:
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  J: {tags: [ADJ], form: ".+e[mnrs]?"}
  G: {tags: [DET], form: "de[rs]"}
  P: {tags: [ADP], form: "von|für"}
patterns:
  full: "J J? N | N G N | X X"
  thesis: "NN | JN | JJN | NGN | NPN"
collocations: "N P N | [XN] X | X N"
agreement:
  Masc: [["e[mnrs]?$", er]]
  Fem: [["e[mnrs]?$", e]]
  Neut: [["e[mnrs]?$", es]]
  Plur: [["e[mnrs]?$", e]]
