backend: spacy
spacy_model:
  package: conda-forge:spacy-model-mk_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: 6920d0702d676b96965d6a4f813ed788b34cdb91fdc13ad97c87d716b7454842
head: first
classes:
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  J: {tags: [ADJ]}
  P: {tags: [ADP], form: "на|за|од|со"}
patterns:
  full: "J J? N | N P N | X X"
  thesis: "JN | JJN | NN | NPN"
collocations: "N N"
