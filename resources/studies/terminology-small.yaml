# Kernel-XGBoost on a few packages' catalogues. It needs only package registries, and shows every
# figure of terminology.yaml on far too little text.

study: terminology-small
data: gettext catalogues of 5 packages

directions: [zh-en]
methods: [kernel-xgboost, knrm, term-cosine]

sweeps:
  - method: kernel-xgboost
    variants:
      - features: kernels # the paper's features alone

messages:
  gold_words: 3 # short messages leave the corpus, and become the gold and seed lists
evaluation:
  attested_only: true
figures:
  chapters: []

# The domain: cloud computing, and translation management.
corpora:
  - package: pypi:horizon==27.0.0
    sha256: 8a981dae4fb6626e71553aa185f6e429b0b1efb86b04b0a72c3b18ee04f1f990
  - package: pypi:nova==34.0.0
    sha256: 8b46997836961762608e6e46e6d4945325d8a1fb8004e79e552e55839061f10c
  - package: pypi:weblate==2026.10.1
    sha256: 27a779ceb05fec3665081df0d3f46f4b6ac0e3f499160a1c3cb145e8e35853d2

background:
  - package: pypi:django==6.1.4
    sha256: 941282c664a01ab88c5d895c53ddcd30bb171df880a8f21cae526823ee6ce57b
  - package: pypi:wagtail==8.1.1
    sha256: 2b6bc059592cfde14da32a1be5112e7c796510e193d4b7cd252db04a142a2055
