# The model's licence is non-commercial, so it is used only if `tagging.backends` asks for it.
spacy_model:
  package: conda-forge:spacy-model-it_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: a0d34cf1941398dd4f237e7cfeaef6e67b5ba597fc03bb97818e363a902cfdbe
proclitics: "(?:[cdlmnstv]|un|[ad]all|all|dell|nell|sull|quest|quell)['’]"
stop_words: [non]
plurals: [[chi, co], [che, ca], [ghi, go], [ghe, ga], [i, o], [i, e], [i, io], [i, a], [e, a]]
gendered_nouns: true
head: first
classes:
  P: {form: "di|d'|del|dell[oae']|dei|degli|a|al|all[oae']|in|da|per|con|senza|su|tra"}
  N: {tags: [NOUN, PROPN]}
  J: {tags: [ADJ]}
  K: {tags: [VERB], form: ".+(at|it|ut|s|tt)[oaie]"} # participles
  V: {tags: [VERB], form: ".+(are|ere|ire)"} # infinitives
  A: {form: "non"}
patterns:
  full: "J? N N? (A? [JK])* (P J? N [NJK]? | P V)* J?"
  thesis: "NN | NNN | JN | NJ | JNJ | NNJ | NJJ | NPN"
