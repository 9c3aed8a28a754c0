backend: spacy
spacy_model:
  package: conda-forge:spacy-model-nb_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: 7fd8bb1e0de8edaa79de0dd51cae52d70b94180e484964eba0cfb27344c09bad
linking_letters: [s, e, "-"]
head: first
agreement_base: lemma
agreement:
  "": [["$", ""]]
  Neut: [['([^aeiouyæøå]t|et|sk|ig|e)$', '\1'], ['([^r])en$', '\1ent'], ['([yiå])$', '\1tt'], ["$", t]]
classes:
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  J: {tags: [ADJ]}
  P: {tags: [ADP], form: "av|for"}
patterns:
  full: "J J? N | X X"
  thesis: "NN | JN | JJN | NPN"
collocations: "N P N | [XN] [XN]"
