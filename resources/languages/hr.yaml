backend: spacy
spacy_model:
  package: conda-forge:spacy-model-hr_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: bf00d120d886a17bc922446bfe9aa26df70537c7d5c5b68270e32743102b0962
wordfreq: sh
simplemma: hbs
head: first
classes:
  G: {tags: [NOUN], features: Case=Gen}
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  J: {tags: [ADJ]}
  P: {tags: [ADP], form: "za|od|s|na|u|bez"}
patterns:
  full: "J? J? [NG] (J? G | X | P [NG])? | X X"
  thesis: "[NG] G | J [NG] | J J [NG] | [NG] J G | [NG] P [NG]"
agreement:
  Masc: [['(og|oga|om|ome|omu|eg|em|im|ima|ih|oj|[aeiou])$', i]]
  Fem: [['(og|oga|om|ome|omu|eg|em|im|ima|ih|oj|[aeiou])$', a]]
  Neut: [['([cčćđjšž])(og|oga|om|ome|omu|eg|em|im|ima|ih|oj|[aeiou])$', '\1e'], ['(og|oga|om|ome|omu|eg|em|im|ima|ih|oj|[aeiou])$', o]]
