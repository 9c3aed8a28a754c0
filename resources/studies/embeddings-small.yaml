# Bilingual skip-gram and bootstrapping on a few packages' catalogues. It needs only package
# registries, and shows every figure of the two larger studies on far too little text.

study: embeddings-small
data: gettext catalogues of 5 packages

directions: [ko-en]
methods: [bootstrap, procrustes, lexical-table, shuffle-skipgram, ridge-mapping]

shuffle_skipgram:
  examples: [비밀번호]

# Korean split at spaces, against the morphemes of the default.
sweeps:
  - method: shuffle-skipgram
    variants:
      - {tagging.backends.ko: plain, tagging.teach: false}

messages:
  gold_words: 3 # short messages leave the corpus, and become the gold and seed lists
evaluation:
  attested_only: true
figures:
  chapters: []

corpora:
  - package: pypi:weblate==2026.10.1
    sha256: 27a779ceb05fec3665081df0d3f46f4b6ac0e3f499160a1c3cb145e8e35853d2
  - package: pypi:horizon==27.0.0
    sha256: 8a981dae4fb6626e71553aa185f6e429b0b1efb86b04b0a72c3b18ee04f1f990
  - package: pypi:wagtail==8.1.1
    sha256: 2b6bc059592cfde14da32a1be5112e7c796510e193d4b7cd252db04a142a2055
  - package: pypi:django==6.1.4
    sha256: 941282c664a01ab88c5d895c53ddcd30bb171df880a8f21cae526823ee6ce57b
  - package: pypi:jupyterlab-language-pack-ko-kr==4.5.post3
    sha256: a7ca15848e6fc47ecf35e83a791e2ae9dd26bbfdbc8503567593f908f86c51f4
    languages: [ko, en]
