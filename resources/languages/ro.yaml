backend: spacy
spacy_model:
  package: conda-forge:spacy-model-ro_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: 01334d06d22353da96ea1b4cdb3f529273e08b7efc5838400b9234a625238f35
spelling:
  standard: [[ş, ș], [ţ, ț], [Ş, Ș], [Ţ, Ț]] # Older keyboards have a cedilla.
head: first
classes:
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  J: {tags: [ADJ]}
  P: {tags: [ADP], form: "de|cu|în|la|pe|pentru|fără"}
patterns:
  full: "N J J? | N P N J? | X X"
  thesis: "NN | NJ | NJJ | NPN"
collocations: "N [NX] | J N"
