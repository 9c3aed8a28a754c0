# Trains every model that pivotlex ships, into results/ranker/model. Use them with
# `ranked: {model: that folder}`. A second config file can put local files in a dataset's place.
#
# Confidence that is learned on one kind of input fails on another. So the studies mix languages,
# taggers, pivots, domains and sizes, and corpora that share all, some and none of their pivot text.

study: ranker

datasets:
  # The Basic Korean Dictionary. Its definitions are a corpus, and its equivalents are the labels.
  definitions:
    pivots: [en]
    labels: {unlisted_weight: 1} # through its senses, a word has many listed translations
    gold: &equivalents
      - url: &krdict "https://raw.githubusercontent.com/spellcheck-ko/korean-dict-nikl/5193eb8c17b65c3736760bf888b676ccd25b2410/krdict/{5000,10000,15000,20000,25000,30000,35000,40000,45000,50000,51954}.xml"
        languages: [ko, en, fr, es, zh, ja, ru, vi, ar, th, id]
    corpora:
      - {url: *krdict, languages: [ja, en]}
      - {url: *krdict, languages: [vi, en]}
      - {url: *krdict, languages: [th, en]}
      - {url: *krdict, languages: [fr, en]}
      - {url: *krdict, languages: [ru, en]}
      - {url: *krdict, languages: [ar, en]}
      - {url: *krdict, languages: [id, en]}
      - {url: *krdict, languages: [es, en]}
    messages:
      dealt:
        {ja: &one [0, 0.5], vi: *one, th: *one, fr: *one,
         ru: &other [0.5, 1], ar: *other, id: *other, es: *other}
  definitions-with-french:
    gold: *equivalents
    corpora:
      - {url: *krdict, languages: [ko, fr], sample: 1400}
      - {url: *krdict, languages: [zh, fr], sample: 1400}
  general: &general
    pivots: [en]
    labels: {unlisted_weight: 0.6, most_sources: 6000}
    gold: *equivalents
    corpora:
      - {url: *krdict, languages: [ko, en]}
      - url: https://raw.githubusercontent.com/jungyeul/korean-parallel-corpora/master/korean-english-news-v1/korean-english-park.train.tar.gz
        languages: [ko, en]
        sample: 50000
      - {url: "http://www.statmt.org/europarl/v7/fr-en.tgz", languages: [fr, en], sample: 500000}
      - {url: "http://www.statmt.org/europarl/v7/es-en.tgz", languages: [es, en], sample: 70000}
      - {opus: Tatoeba/v2023-04-12, languages: [fr, en], sample: 140000}
      - {opus: Tatoeba/v2023-04-12, languages: [es, en], sample: 120000}
  general-with-dictionaries:
    <<: *general
    dictionaries:
      - {url: *krdict, languages: [ko, en]}
      - url: https://raw.githubusercontent.com/mikeizbicki/wiktionary_bli/c714d58acc741cc3feca7c429874a011259258d0/final/es-en.all
        languages: [es, en]
  software:
    pivots: [en]
    labels: {unlisted_weight: 0.6}
    gold: *equivalents
    corpora:
      - {opus: KDE4/v2, languages: [ko, en]}
      - {opus: KDE4/v2, languages: [fr, en]}
      - {opus: KDE4/v2, languages: [es, en]}
      - {opus: GNOME/v1, languages: [ko, en]}
      - {opus: GNOME/v1, languages: [fr, en]}
      - {opus: GNOME/v1, languages: [es, en]}
  # Messages of up to three words leave the corpora, and their translations are the labels.
  catalogues:
    messages: {gold_words: 3}
    labels: {weight: 2, unlisted_weight: 0.6}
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
      - package: pypi:plone-app-locales==7.0.4
        sha256: de96a5d0dc1fe5ab540fa6f993805c09da80a9518aa7a309e8cd1f433e3ae6aa
      - package: conda-forge:git=2.56.0=pl5440h3795e67_0
        sha256: d5654608f2bed18580fa05e22d80093fc746cc70dea1d6a208e7a9f65b1888e0
      - package: conda-forge:r-base=4.6.1=h502d0c9_1
        sha256: 6d1c9e5aae715c3c862a5b1fd5af6c4427f35685684af96381d11bb589b22b6a
      - package: conda-forge:gettext-tools=0.25.1=h0e23cf9_2
        sha256: c9e1c26e0d5f0cdcf11f2a02f87b4f833ae0b57a0ea7827d09b67ef1fbc5776e

training:
  # These have no pair of languages that accuracy.yaml scores.
  - {data: definitions, directions: [ja-id, id-vi, vi-ru, ru-th]}
  - {data: definitions, directions: [th-ar, ar-ja, fr-ru, es-th]}
  - {data: definitions, directions: [ru-es, vi-ja]} # these share all their English
  - {data: definitions-with-french, directions: [zh-ko], pivots: [fr]}
  - data: definitions-with-french
    directions: [ko-zh]
    pivots: [fr]
    tagging: {backend: plain}
  - {data: definitions-with-french, directions: [zh-fr, fr-ko]} # a direct corpus
  - {data: general, directions: [es-ko, ko-fr, fr-ko, ko-es]}
  - {data: software, directions: [es-ko, ko-fr]}
  - {data: catalogues, pivots: [en], directions: [ko-de, de-ja, ja-fr, fr-ru, ru-ko, es-zh, tr-es]}
  - {data: catalogues, pivots: [en], directions: [fr-ko, ja-de, de-ru, ru-ja, es-ru, ko-fr, zh-de]}
  - data: catalogues
    pivots: [en]
    directions: [de-ko, ja-es, ko-es, fr-ja, ru-de, es-ru]
    messages: &apart
      dealt: {ko: *one, ja: *one, ru: *one, fr: *other, de: *other, es: *other}
  - data: catalogues
    pivots: [en]
    directions: [ja-de, de-ja, ko-fr, fr-ko, ru-es, es-ko]
    messages: *apart
  - {data: catalogues, directions: [zh-en, en-de]}

  # These two inputs each have trees of their own, which correct the second stage.
  - data: definitions
    directions: [ja-id, vi-ru, th-ar]
    ranked: &encoded {encoder: sentence-transformers/LaBSE}
  - {data: general, directions: [es-ko, ko-es], ranked: *encoded}
  - {data: catalogues, pivots: [en], directions: [ko-de], ranked: *encoded}
  - {data: general-with-dictionaries, directions: [es-ko, ko-es]}

# No study above has these pairs of languages.
validation:
  - {data: definitions, directions: [vi-es, id-fr]}
  - data: catalogues
    pivots: [en]
    directions: [zh-tr, de-fr, ko-ja, ru-zh]
    labels: {unlisted_weight: 1} # calibration errs on the side of caution
