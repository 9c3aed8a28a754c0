# Lee, Wang and Lee's bootstrapping on public data: talks, with the Basic Korean Dictionary split
# about 80:20 into seed and gold.

study: bootstrapping
data: TED2020 (OPUS)

directions: [ko-en]
methods: [bootstrap, procrustes, lexical-table]

embedding:
  algorithm: skip-gram # the paper has fasttext, which did worse on a small corpus

evaluation:
  attested_only: true
figures:
  chapters: []

corpora:
  - {opus: TED2020/v1, languages: [ko, en], sample: 200000}

gold:
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/15000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/40000.xml
    languages: [ko, en]

seed:
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/5000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/10000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/20000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/25000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/30000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/35000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/45000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/50000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/51954.xml
    languages: [ko, en]
