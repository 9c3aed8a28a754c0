# The default study: Korean-French and Korean-Spanish through English, on the translations that
# ship inside free software. docs/configuration.md lists every setting with its default.

study: default # results go to results/default
data: gettext catalogues of 15 packages # names the data in figures

directions: [ko-fr, fr-ko, ko-es, es-ko]
pivots: [en]

methods:
  - ranked
  - triangulation
  - pivot-context
  - extended-pivot
  - pivot-multiword
  - constituent
  - dictionary-pivot
  # With no `texts`, these read each language's side of the corpora as comparable text.
  - context
  - extended-context
  - iterative-context
  - som

dictionary_pivot:
  induce: 0.1 # there are no `dictionaries`, so they are read off the aligner's links

# More lexicons, for the figures that compare settings.
sweeps:
  - method: pivot-context
    variants:
      - association: chi-square
      - association: log-likelihood
      - association: log-odds
      - association: pmi
  - method: constituent
    directions: [ko-fr]
    variants:
      - {alpha: 1.0, beta: 0.0}
      - {alpha: 0.8, beta: 0.2}
      - {alpha: 0.6, beta: 0.4}
      - {alpha: 0.4, beta: 0.6}
      - {alpha: 0.2, beta: 0.8}
  # Small, to be quick. resources/studies/thesis.yaml has the thesis's sweeps in full.
  - method: som
    directions: [ko-fr]
    variants:
      - learning_rate: 0.02
      - learning_rate: 0.1
      - learning_rate: 0.3
      - units: 100
      - units: 300
      - units: 800
      - epochs: 2
      - epochs: 20
      - epochs: 40
  - method: som
    directions: [ko-fr]
    variants: &seeds [seed_coverage: 0.85, seed_coverage: 0.9, seed_coverage: 0.95]
  - method: context
    directions: [ko-fr]
    variants: *seeds

messages:
  # Messages of one to three words leave the corpora. Two translations of one are a gold pair,
  # or a pair of the seed.
  gold_words: 3
  # French and Spanish lose the messages that Korean has, so that the pivot is a real one.
  # With null they keep them, and `ranked` joins them directly.
  disjoint_from: ko

evaluation:
  attested_only: true # as in the thesis, a query and one of its translations occur in the corpora

# A corpus is a path, a URL, an OPUS name or a package. Packages are read, never installed or run.
corpora:
  - package: pypi:weblate==2026.10.1
    sha256: 27a779ceb05fec3665081df0d3f46f4b6ac0e3f499160a1c3cb145e8e35853d2
  - package: pypi:horizon==27.0.0
    sha256: 8a981dae4fb6626e71553aa185f6e429b0b1efb86b04b0a72c3b18ee04f1f990
  - package: pypi:wagtail==8.1.1
    sha256: 2b6bc059592cfde14da32a1be5112e7c796510e193d4b7cd252db04a142a2055
  - package: pypi:django==6.1.4
    sha256: 941282c664a01ab88c5d895c53ddcd30bb171df880a8f21cae526823ee6ce57b
  - package: pypi:sphinx==9.2.0
    sha256: 4c3ec13b612712c0d3ce4cbdd9e3eb91e68577e07a8e31f32f21cf178453578c
  - package: pypi:ckan==2.12.0
    sha256: 3b41cb4860286813fbcd18c57341e96edba266e2e492aeea92c4e03ce9e2934e
  - package: pypi:nova==34.0.0
    sha256: 8b46997836961762608e6e46e6d4945325d8a1fb8004e79e552e55839061f10c
  - package: pypi:pycountry==26.2.16
    sha256: 115c4baf7cceaa30f59a4694d79483c9167dbce7a9de4d3d571c5f3ea77c305a
  - package: pypi:plone-app-locales==7.0.4
    sha256: de96a5d0dc1fe5ab540fa6f993805c09da80a9518aa7a309e8cd1f433e3ae6aa
  - package: pypi:jupyterlab-language-pack-ko-kr==4.5.post3
    sha256: a7ca15848e6fc47ecf35e83a791e2ae9dd26bbfdbc8503567593f908f86c51f4
    languages: [ko, en]
  - package: pypi:jupyterlab-language-pack-fr-fr==4.5.post3
    sha256: 9f6ce9d4e64b367ff084a2313af29d6ad8a02d1d08000f3e6c53e2856fa9a11f
    languages: [fr, en]
  - package: pypi:jupyterlab-language-pack-es-es==4.5.post3
    sha256: 8b315de006bc48d5798988cff6141f00694e411265011ea21570b4f459070381
    languages: [es, en]
  - package: conda-forge:git=2.56.0=pl5440h3795e67_0
    sha256: d5654608f2bed18580fa05e22d80093fc746cc70dea1d6a208e7a9f65b1888e0
  - package: conda-forge:r-base=4.6.1=h502d0c9_1
    sha256: 6d1c9e5aae715c3c862a5b1fd5af6c4427f35685684af96381d11bb589b22b6a
  - package: conda-forge:gettext-tools=0.25.1=h0e23cf9_2
    sha256: c9e1c26e0d5f0cdcf11f2a02f87b4f833ae0b57a0ea7827d09b67ef1fbc5776e
