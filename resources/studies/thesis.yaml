# Seo (2015) on public data: news for Korean, Europarl for French and Spanish, Stanza as the tagger
# and the Basic Korean Dictionary as gold. Needs the extra [stanza].

study: thesis
data: Korean-English news and Europarl v7

directions: [ko-fr, fr-ko, ko-es, es-ko]
pivots: [en]
methods: [pivot-context, pivot-multiword, constituent, triangulation, ranked]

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

evaluation:
  attested_only: true

corpora:
  - url: https://raw.githubusercontent.com/jungyeul/korean-parallel-corpora/master/korean-english-news-v1/korean-english-park.train.tar.gz
    languages: [ko, en]
  - url: https://www.statmt.org/europarl/v7/fr-en.tgz
    languages: [fr, en]
    sample: 500000
  - url: https://www.statmt.org/europarl/v7/es-en.tgz
    languages: [es, en]
    sample: 500000

# The Basic Korean Dictionary; each file serves every direction to or from Korean.
gold:
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/5000.xml
    languages: [ko, fr, es]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/10000.xml
    languages: [ko, fr, es]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/15000.xml
    languages: [ko, fr, es]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/20000.xml
    languages: [ko, fr, es]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/25000.xml
    languages: [ko, fr, es]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/30000.xml
    languages: [ko, fr, es]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/35000.xml
    languages: [ko, fr, es]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/40000.xml
    languages: [ko, fr, es]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/45000.xml
    languages: [ko, fr, es]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/50000.xml
    languages: [ko, fr, es]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/51954.xml
    languages: [ko, fr, es]
