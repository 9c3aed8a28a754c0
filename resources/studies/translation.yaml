# Henríquez et al. on public data: English-Catalan through Spanish, from Europarl and the
# Catalan government's gazette. No English-Catalan text is trained on.

study: translation
pivots: [es]

corpora:
  - url: https://www.statmt.org/europarl/v7/es-en.tgz
    languages: [es, en]
    sample: 200000
  - opus: DOGC/v3
    languages: [ca, es]
    sample: 200000

translation:
  directions: [en-ca, ca-en]
  strategies: [cascade, pseudo-corpus]

  # The paper's own settings.
  tuple_legs: [es-ca, ca-es]
  align_on: lemmas
  language_models:
    classes: parts-of-speech

  # The legs are tuned on pairs held out from their corpora.
  tune:
    - opus: GlobalVoices/v2018q4
      languages: [ca, en]
      sample: 1000
  tests:
    - opus: TED2020/v1
      languages: [ca, en]
      sample: 2500
