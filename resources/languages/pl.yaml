backend: spacy
spacy_model:
  package: conda-forge:spacy-model-pl_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: 09650ff6a671cf0bd5fd3bf3b60ea542a423967a7734576edbcb536af4347d3e
head: first
classes:
  G: {tags: [NOUN], features: Case=Gen}
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  J: {tags: [ADJ]}
  P: {tags: [ADP], form: "do|na|z|w|dla|bez"}
patterns:
  full: "J? J? [NG] (J? G | X | P [NG] | J J?)? | X X"
  thesis: "[NG] G | J [NG] | J J [NG] | [NG] J G | [NG] P [NG] | [NG] J"
agreement:
  Masc: [['i(ego|emu|ej|ch|mi?|[aąe])?$', i], ['([kg])[aą]$', '\1i'], ['(ego|emu|ej|ych|ymi?|[aąey])$', y]]
  Fem: [['([kg])(iej|[aą])$', '\1a'], ['(ej|[aą])$', a], ['([kg])i(ch|mi?|e)$', '\1a'], ['i(ch|mi?)$', ia], ['(ych|ymi?|e)$', a]]
  Neut: [['i(ego|emu|ch|mi?|e)$', ie], ['(ego|emu|ych|ymi?|e)$', e]]
  Plur: [['i(ch|mi?|e)$', ie], ['(ych|ymi?|e)$', e]]
