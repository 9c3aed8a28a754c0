backend: spacy
spacy_model:
  package: conda-forge:spacy-model-sl_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: 8a065e1dc1f98d2e15071fb58099cff19838f20b9d87f202c8ab9c70265ab86e
head: first
classes:
  G: {tags: [NOUN], features: Case=Gen}
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  J: {tags: [ADJ]}
  P: {tags: [ADP], form: "za|od|z|s|na|v|brez"}
patterns:
  full: "J? J? [NG] (J? G | X | P [NG])? | X X"
  thesis: "[NG] G | J [NG] | J J [NG] | [NG] J G | [NG] P [NG]"
agreement:
  Masc: [['(ega|emu|em|im|imi|ima|ih|[aeio])$', i]]
  Fem: [['(ega|emu|em|im|imi|ima|ih|[aeio])$', a]]
  Neut: [['([cčćđjšž])(ega|emu|em|im|imi|ima|ih|[aeio])$', '\1e'], ['(ega|emu|em|im|imi|ima|ih|[aeio])$', o]]
