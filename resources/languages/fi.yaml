backend: spacy
spacy_model:
  package: conda-forge:spacy-model-fi_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: 800e82ff50de47c277de6b371b34bbbc051abe3d763a0cd7cdda585f869d48d8
linking_letters: [n, "-"]
agreement_base: lemma
agreement:
  "": [["$", ""]]
classes:
  G: {tags: [NOUN], features: Case=Gen}
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  J: {tags: [ADJ]}
patterns:
  full: "J J? [NG] | G [NG] | X X"
  thesis: "J [NG] | G [NG] | J J [NG] | G G [NG]"
collocations: "X [NG]"
