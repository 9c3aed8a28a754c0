backend: spacy
spacy_model:
  package: conda-forge:spacy-model-sv_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: e22f2b0f72d09c9a4c0c649181b868e45c1921ff0a6547a52ca904d38e2cb921
linking_letters: [s, e, "-"]
head: first
agreement_base: lemma
agreement:
  "": [["$", ""]]
  Neut: [['([^aeiouyåäö]t|[ae])$', '\1'], ['([aeiouyåäö])[dt]$(?<!ad)', '\1tt'], ['d$', t], ['([^r])en$', '\1et'], ['([yiå])$', '\1tt'], ["$", t]]
classes:
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  J: {tags: [ADJ]}
  P: {tags: [ADP], form: "av|för"}
patterns:
  full: "J J? N | X X"
  thesis: "NN | JN | JJN | NPN"
collocations: "N P N | [XN] [XN]"
