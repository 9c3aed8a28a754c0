# Yu and Zhang (2022) on public data: United Nations documents, against talks as the background.
# The paper's term lists are not public. In their place stand the messages of KDE and GNOME that
# are a word or a term of the corpus: put your own lists under `seed` and `gold` if you have some.

study: terminology
data: MultiUN against TED2020 (OPUS)

directions: [zh-es, zh-fr]
methods: [kernel-xgboost, knrm, term-cosine]

sweeps:
  - method: kernel-xgboost
    variants:
      - features: kernels # the paper's features alone

evaluation:
  attested_only: true
figures:
  chapters: []

# About as many sentence pairs as in the paper.
corpora:
  - {opus: MultiUN/v1, languages: [es, zh], sample: 43000}
  - {opus: MultiUN/v1, languages: [fr, zh], sample: 42000}
background:
  - {opus: TED2020/v1, languages: [es, zh_cn], sample: 93000}
  - {opus: TED2020/v1, languages: [fr, zh_cn], sample: 91000}

seed:
  - {url: "https://object.pouta.csc.fi/OPUS-KDE4/v2/tmx/es-zh_CN.tmx.gz", languages: [es, zh]}
  - {url: "https://object.pouta.csc.fi/OPUS-KDE4/v2/tmx/fr-zh_CN.tmx.gz", languages: [fr, zh]}
gold:
  - {url: "https://object.pouta.csc.fi/OPUS-GNOME/v1/tmx/es-zh_CN.tmx.gz", languages: [es, zh]}
  - {url: "https://object.pouta.csc.fi/OPUS-GNOME/v1/tmx/fr-zh_CN.tmx.gz", languages: [fr, zh]}
