backend: spacy
spacy_model:
  package: conda-forge:spacy-model-fr_core_news_md=3.8.0=pyhd8ed1ab_0
  sha256: 39a8d255a1a028cd8e29317a53837d66669e72609676aedfe171bcf4229d5cab
proclitics: "(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu)['’]"
enclitics: "(?<!rendez|chez|garde-à)-(?:t-)?(?:je|tu|ils?|elles?|on|nous|vous|moi|toi|lui|leur|les?|la|y|en|ce)"
stop_words: [ne, "n'", pas, y]
plurals: [[aux, al], [aux, ail], [s, ""], [x, ""]]
gendered_nouns: true
head: first
classes:
  P: {form: "de|d'|du|des|à|au|aux|en|par|pour|sur|sans|sous|entre|contre|avec|hors"}
  D: {form: "le|la|les|l'|un|une"}
  Q: {form: "ce|cet|cette|ces|s[ao]n?|ses|toute?s?|tous|quelques|autres?|même"}
  C: {form: "et"}
  M: {form: "plus|moins|très"}
  N: {tags: [NOUN, PROPN]}
  J: {tags: [ADJ]}
  K: {tags: [VERB], form: ".+(é|i|u|is|[^a]it|fait|int|ert|ort)e?s?"} # participles
  V: {tags: [VERB], form: ".+(er|ir|re)"} # infinitives
  A: {form: "non"}
  R: {tags: [ADV]}
  T: {tags: [VERB], form: ".+ante?s?"}
  F: {tags: [VERB]} # often a noun or an adjective that the tagger mistook
  S: {tags: [ADP, SCONJ, ADV, PART], form: ".+"} # the other words that link or negate
  E: {tags: [DET], form: ".+"}
patterns:
  full: "J? N N? (A? [JK])* (P D? J? N [NJK]? | P V)* J?"
  thesis: "NN | NNN | JN | NJ | JNJ | NNJ | NJJ | NPN"
collocations: "[NJ] C [NJ] | [NJ] [JRT] | [NJK] P [NJRTF] | N D? M J | Q D? N"
set_phrases: >-
  [PSA] D? [NJKRMQ] | [PS] D? [NJ] P | [RMQ] [SPRJ] | E D? N | P [MNR] P [MNR] | D N S | D M? [QJR]
