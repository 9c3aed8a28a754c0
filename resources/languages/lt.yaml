backend: spacy
spacy_model:
  package: conda-forge:spacy-model-lt_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: a921cb0fb214dd4b8639fd3c555f4b5482d607c83c0ced1a22f237d6567d6585
agreement_base: lemma
agreement:
  Masc: [["$", ""]]
  Fem: [[as$, a], [us$, i], [is$, ė]]
classes:
  G: {tags: [NOUN], features: Case=Gen}
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  J: {tags: [ADJ]}
patterns:
  full: "J J? [NG] | G G? [NG] | X X"
  thesis: "J [NG] | G [NG] | J J [NG] | G G [NG]"
