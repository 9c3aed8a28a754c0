backend: spacy
spacy_model:
  package: conda-forge:spacy-model-ca_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: 4a28d4e7fa766b642e6d09ba33c7ba422e3b565aa0f5e3fff62b25a22a6f1d0e
proclitics: "[dlmnst]['’]"
enclitics: "-(?:me|te|se|nos|vos|us|los?|la|les|li|ne|hi|ho)|['’](?:m|t|s|ns?|ls?|hi|ho)"
stop_words: ["no", pas]
plurals: [[ons, ó], [ques, ca], [gues, ga], [ces, ça], [es, a], [s, ""], [os, ""]]
gendered_nouns: true
head: first
classes:
  P: {form: "de|d'|del|dels|a|al|als|en|per|pel|pels|amb|sense|sobre|entre|contra"}
  D: {form: "el|la|els|les|l'|un|una"}
  Q: {form: "aquesta?|altres?|mateixa?|tota?|qualsevol"}
  C: {form: "i"}
  M: {form: "més|menys|molt"}
  N: {tags: [NOUN, PROPN]}
  J: {tags: [ADJ]}
  K: {tags: [VERB], form: ".+[aiu](t|ts|da|des)"} # participles
  V: {tags: [VERB], form: ".+(ar|er|ir|re)"} # infinitives
  A: {form: "no"}
  R: {tags: [ADV]}
  F: {tags: [VERB]} # often a noun or an adjective that the tagger mistook
  S: {tags: [ADP, SCONJ, ADV, PART], form: ".+"} # the other words that link or negate
  E: {tags: [DET], form: ".+"}
patterns:
  full: "J? N N? (A? [JK])* (P D? J? N [NJK]? | P V)* J?"
  thesis: "NN | NNN | JN | NJ | JNJ | NNJ | NJJ | NPN"
collocations: "[NJ] C [NJ] | [NJ] [JR] | [NJK] P [NJRF] | N D? M J | Q D? N"
set_phrases: >-
  [PSA] D? [NJKRMQ] | [PS] D? [NJ] P | [RMQ] [SPRJ] | E D? N | P [MNR] P [MNR] | D N S | D M? [QJR]
