backend: pymorphy
spelling:
  variants: [["е\u0308", е]]
stop_words: [быть]
head: first
classes:
  G: {tags: [NOUN, PROPN], features: Case=Gen}
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  S: {tags: [ADJ], features: Variant=Short}
  J: {tags: [ADJ]}
  P: {tags: [ADP], form: "по|с|для|на|в|без|к|из|от|о"}
patterns:
  full: "J? J? [NG] (J? G G? | X | P J? [NG])? | J X"
  thesis: "[NG] G | [NG] G G | J [NG] | J J [NG] | J [NG] G | [NG] J G | [NG] P [NG]"
agreement_base: lemma
agreement:
  Masc: [["$", ""]]
  Fem: [['([^гкхжчшщ])ий$', '\1яя'], ['[ыио]й(ся)?$', 'ая\1']]
  Neut: [['([^гкх])ий(ся)?$', '\1ее\2'], ['[ыио]й$', ое]]
  Plur: [['([гкхжчшщ])ой$', '\1ие'], ['ий(ся)?$', 'ие\1'], ['[ыо]й$', ые]]
