backend: spacy
spacy_model:
  package: conda-forge:spacy-model-da_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: 0b3bf4552567df6336f000f72794e5ade5431ac79932a81cde13301e2564c5df
linking_letters: [s, e, "-"]
head: first
agreement_base: lemma
agreement:
  "": [["$", ""]]
  Neut: [['(t|sk|e)$', '\1'], ['([^r])en$', '\1et'], ["$", t]]
classes:
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  J: {tags: [ADJ]}
  P: {tags: [ADP], form: "af|for"}
patterns:
  full: "J J? N | X X"
  thesis: "NN | JN | JJN | NPN"
collocations: "N P N | [XN] [XN]"
