backend: spacy
spacy_model:
  package: conda-forge:spacy-model-pt_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: deb8baca04613fa8492d3219fc59217801355dc63aa5f3b6f7bb5b635cee6569
enclitics: "-(?:me|te|se|lhes?|nos|[ln]?[oa]s?)"
stop_words: [não]
plurals: [[ões, ão], [ães, ão], [ais, al], [éis, el], [eis, el], [óis, ol], [ns, m], [eses, ês], [s, ""], [es, ""]]
gendered_nouns: true
head: first
classes:
  P: {form: "de|d[oa]s?|em|n[oa]s?|a|à|ao|por|para|com|sem|sobre|entre"}
  N: {tags: [NOUN, PROPN]}
  J: {tags: [ADJ]}
  K: {tags: [VERB], form: ".+(ad|id|t)[oa]s?"} # participles
  V: {tags: [VERB], form: ".+(ar|er|ir)"} # infinitives
  A: {form: "não"}
patterns:
  full: "J? N N? (A? [JK])* (P J? N [NJK]? | P V)* J?"
  thesis: "NN | NNN | JN | NJ | JNJ | NNJ | NJJ | NPN"
