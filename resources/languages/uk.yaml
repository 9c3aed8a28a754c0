backend: pymorphy
dictionary:
  package: pypi:pymorphy3-dicts-uk==2.4.1.1.1663094765
  sha256: 6af1e389b69e7e90ef7d50b20e3955a0c78383317a15d9ade5979f1536354733
spelling:
  standard: [["ʼ", "'"]]
stop_words: [бути]
head: first
classes:
  G: {tags: [NOUN, PROPN], features: Case=Gen}
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  S: {tags: [ADJ], features: Variant=Short}
  J: {tags: [ADJ]}
  P: {tags: [ADP], form: "за|з|для|на|в|у|без|до|від|про"}
patterns:
  full: "J? J? [NG] (J? G G? | X | P J? [NG])? | J X"
  thesis: "[NG] G | [NG] G G | J [NG] | J J [NG] | J [NG] G | [NG] J G | [NG] P [NG]"
agreement_base: lemma
agreement:
  Masc: [["$", ""]]
  Fem: [[ий$, а], [ій$, я]]
  Neut: [[ий$, е], [ій$, є]]
  Plur: [["[иі]й$", і]]
