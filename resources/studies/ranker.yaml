# Trains a ranking model into results/ranker/model. Use it with `ranked: {model: that folder}`.
# Mix domains, sizes, taggers and kinds of corpus: confidence learned on one fails on another.

study: ranker

training:
  - &talks
    directions: [ko-fr, fr-ko, ko-es, es-ko]
    pivots: [en]
    corpora:
      - {opus: TED2020/v1, languages: [ko, en]}
      - {opus: TED2020/v1, languages: [fr, en]}
      - {opus: TED2020/v1, languages: [es, en]}
    messages: {disjoint_from: ko}
  - <<: *talks
    tagging: {backend: plain}
  - <<: *talks
    corpora:
      - {opus: GlobalVoices/v2018q4, languages: [ko, en], sample: 10000}
      - {opus: GlobalVoices/v2018q4, languages: [fr, en], sample: 10000}
      - {opus: GlobalVoices/v2018q4, languages: [es, en], sample: 10000}
    messages: {} # segments with the same English are joined
  - directions: [ko-fr, fr-ko]
    corpora:
      - {opus: TED2020/v1, languages: [ko, fr], sample: 30000}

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
