backend: spacy
spacy_model:
  package: conda-forge:spacy-model-es_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: d9326356f53a8dc9c140d7475989ccf737dc1e66748ad22fe51ea8f64fa26037
stop_words: ["no"]
plurals: [[ones, ón], [ines, ín], [anes, án], [ces, z], [eses, és], [s, ""], [es, ""]]
gendered_nouns: true
head: first
classes:
  P: {form: "de|del|a|al|en|por|para|con|sin|sobre|entre|contra"}
  D: {form: "el|la|los|las|un|una"}
  Q: {form: "est[ae]|otr[oa]s?|mism[oa]|propi[oa]|tod[oa]s?|algun[oa]s|cualquier"}
  C: {form: "y|e"}
  M: {form: "más|menos|muy"}
  N: {tags: [NOUN, PROPN]}
  J: {tags: [ADJ]}
  K: {tags: [VERB], form: ".+(ad|id|t|ch)[oa]s?"} # participles
  V: {tags: [VERB], form: ".+(ar|er|ir)"} # infinitives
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
