backend: spacy
spacy_model:
  package: conda-forge:spacy-model-es_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: d9326356f53a8dc9c140d7475989ccf737dc1e66748ad22fe51ea8f64fa26037
stop_words: ["no"]
plurals: [[ones, ón], [ces, z], [eses, és], [s, ""], [es, ""]]
head: first
classes:
  P: {form: "de|del|a|al|en|por|para|con|sin|sobre|entre|contra"}
  D: {form: "el|la|los|las|un|una"}
  N: {tags: [NOUN, PROPN]}
  J: {tags: [ADJ]}
  K: {tags: [VERB], form: ".+(ad|id|t|ch)[oa]s?"} # participles
  V: {tags: [VERB], form: ".+(ar|er|ir)"} # infinitives
  A: {form: "no"}
patterns:
  full: "J? N (N | A? [JK])* (P D? J? N [NJK]? | P V)* J?"
  thesis: "NN | NNN | JN | NJ | JNJ | NNJ | NJJ | NPN"
