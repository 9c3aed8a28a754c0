# Lee's slides "Bilingual Word Embedding with parallel corpus", on the Bible as there.

study: bilingual-skipgram
data: the Bible (OPUS bible-uedin)

directions: [ko-en, en-ko]
methods: [shuffle-skipgram, ridge-mapping]

joint_embedding:
  window: 5 # as in the slides
shuffle_skipgram:
  examples: [포도주, wine]

# Korean split at spaces, against the morphemes of the default.
sweeps:
  - method: shuffle-skipgram
    variants:
      - {tagging.backends.ko: plain, tagging.teach: false}

evaluation:
  attested_only: true
figures:
  chapters: []

corpora:
  - {opus: bible-uedin/v1, languages: [ko, en]}

# The Basic Korean Dictionary.
gold:
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/5000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/10000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/15000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/20000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/25000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/30000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/35000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/40000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/45000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/50000.xml
    languages: [ko, en]
  - url: https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/51954.xml
    languages: [ko, en]
