# Seo (2015) on public data: news for Korean, Europarl for French and Spanish, Leipzig's news as
# comparable text, Stanza as the tagger and the Basic Korean Dictionary as gold and seed. Needs the
# extra [stanza].

study: thesis
data: Korean-English news, Europarl v7 and Leipzig news of 2022

directions: [ko-fr, fr-ko, ko-es, es-ko]
pivots: [en]
methods:
  - pivot-context
  - extended-pivot
  - pivot-multiword
  - constituent
  - dictionary-pivot
  - context
  - extended-context
  - iterative-context
  - som
  - triangulation
  - ranked

tagging:
  backend: stanza

# The thesis's own settings. It names no PMI threshold.
terms:
  preset: thesis
  min_pmi: 3
pivot_context:
  association: chi-square
pivot_multiword:
  association: chi-square
constituent:
  association: chi-square
extended_pivot:
  association: chi-square
  include_self: false
dictionary_pivot:
  induce: 0.1
context:
  association: chi-square
extended_context:
  association: chi-square
  include_self: false
  translations: commonest
iterative_context:
  association: chi-square
som:
  association: chi-square
  epochs: 2000
  untaught_targets: true

sweeps:
  - method: pivot-context
    variants:
      - association: chi-square
      - association: log-likelihood
      - association: log-odds
      - association: pmi
  - method: constituent
    variants:
      - {alpha: 1.0, beta: 0.0}
      - {alpha: 0.8, beta: 0.2}
      - {alpha: 0.6, beta: 0.4}
      - {alpha: 0.4, beta: 0.6}
      - {alpha: 0.2, beta: 0.8}
  - method: extended-pivot
    variants: [include_self: false, include_self: true]
  - method: context
    variants:
      - association: chi-square
      - association: log-likelihood
      - association: log-odds
      - association: pmi
  # Figures 5.5 to 5.7. The text does not list the rates and the epochs that it tried.
  - method: som
    directions: [fr-ko]
    variants:
      - {learning_rate: 0.01, units: 300}
      - {learning_rate: 0.05, units: 300}
      - {learning_rate: 0.1, units: 300}
      - {learning_rate: 0.2, units: 300}
      - {learning_rate: 0.5, units: 300}
  - method: som
    directions: [ko-fr]
    variants:
      - {units: 300, seed_coverage: 0.9}
      - {units: 400, seed_coverage: 0.9}
      - {units: 500, seed_coverage: 0.9}
      - {units: 600, seed_coverage: 0.9}
      - {units: 700, seed_coverage: 0.9}
      - {units: 800, seed_coverage: 0.9}
  - method: som
    directions: [es-ko]
    variants:
      - {epochs: 100, units: 300}
      - {epochs: 500, units: 300}
      - {epochs: 1000, units: 300}
      - {epochs: 1500, units: 300}
      - {epochs: 2000, units: 300}
  # Figures 5.8 to 5.19.
  - method: som
    variants: &seeds [seed_coverage: 0.85, seed_coverage: 0.9, seed_coverage: 0.95]
  - method: context
    variants: *seeds

evaluation:
  attested_only: true
  sample: 200 # words of each band, as in chapters 4 and 5; chapter 3 has 100

corpora:
  - url: https://raw.githubusercontent.com/jungyeul/korean-parallel-corpora/master/korean-english-news-v1/korean-english-park.train.tar.gz
    languages: [ko, en]
  - url: https://www.statmt.org/europarl/v7/fr-en.tgz
    languages: [fr, en]
    sample: 500000
  - url: https://www.statmt.org/europarl/v7/es-en.tgz
    languages: [es, en]
    sample: 500000

# A million sentences of news from one year in each language.
texts:
  - url: https://downloads.wortschatz-leipzig.de/corpora/kor_news_2022_1M.tar.gz
    language: ko
    members: ["*-sentences.txt"]
  - url: https://downloads.wortschatz-leipzig.de/corpora/fra_news_2022_1M.tar.gz
    language: fr
    members: ["*-sentences.txt"]
  - url: https://downloads.wortschatz-leipzig.de/corpora/spa_news_2022_1M.tar.gz
    language: es
    members: ["*-sentences.txt"]

# The Basic Korean Dictionary; each file serves every direction to or from Korean. A quarter of its
# source words are the queries, and the rest are the seed.
gold:
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/5000.xml
    languages: [ko, fr, es]
    share: 0.25
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/10000.xml
    languages: [ko, fr, es]
    share: 0.25
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/15000.xml
    languages: [ko, fr, es]
    share: 0.25
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/20000.xml
    languages: [ko, fr, es]
    share: 0.25
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/25000.xml
    languages: [ko, fr, es]
    share: 0.25
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/30000.xml
    languages: [ko, fr, es]
    share: 0.25
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/35000.xml
    languages: [ko, fr, es]
    share: 0.25
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/40000.xml
    languages: [ko, fr, es]
    share: 0.25
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/45000.xml
    languages: [ko, fr, es]
    share: 0.25
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/50000.xml
    languages: [ko, fr, es]
    share: 0.25
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/51954.xml
    languages: [ko, fr, es]
    share: 0.25
