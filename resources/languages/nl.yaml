backend: spacy
spacy_model:
  package: conda-forge:spacy-model-nl_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: 9294de0e292e9519d617381f803e26b7714388bd59ec19dcdb858833814f21d7
linking_letters: [s, e, en, "-"]
head: first
agreement:
  Com: [["e$", e]]
classes:
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  J: {tags: [ADJ]}
  P: {tags: [ADP], form: "van|voor"}
patterns:
  full: "J J? N | X X"
  thesis: "NN | JN | JJN | NPN"
collocations: "N P N | [XN] [XN]"
