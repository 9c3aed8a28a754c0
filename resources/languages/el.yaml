# The model's licence is non-commercial, so it is used only if `tagging.backends` asks for it.
spacy_model:
  package: conda-forge:spacy-model-el_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: d6824e2fa3f880f4277a032d2864022523de888d1f9bf95c27c9f8a87e0a90ea
head: first
classes:
  G: {tags: [NOUN], features: Case=Gen}
  N: {tags: [NOUN]}
  X: {tags: [PROPN]}
  J: {tags: [ADJ]}
patterns:
  full: "J J? [NG] | J? [NG] G | X X"
  thesis: "J [NG] | [NG] G | J J [NG]"
