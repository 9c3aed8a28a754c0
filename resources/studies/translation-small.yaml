# English-Catalan through Spanish, on the catalogues of the default study that have all three.

study: translation-small
pivots: [es]

translation:
  directions: [en-ca, ca-en]
  strategies: [cascade, pseudo-corpus]
  # This many messages to tune on and as many to test on. Each of the others goes to the
  # Spanish-Catalan corpus or to the Spanish-English one.
  deal_messages: 1000

corpora:
  - package: pypi:weblate==2026.10.1
    sha256: 27a779ceb05fec3665081df0d3f46f4b6ac0e3f499160a1c3cb145e8e35853d2
  - package: pypi:wagtail==8.1.1
    sha256: 2b6bc059592cfde14da32a1be5112e7c796510e193d4b7cd252db04a142a2055
  - package: pypi:django==6.1.4
    sha256: 941282c664a01ab88c5d895c53ddcd30bb171df880a8f21cae526823ee6ce57b
  - package: pypi:sphinx==9.2.0
    sha256: 4c3ec13b612712c0d3ce4cbdd9e3eb91e68577e07a8e31f32f21cf178453578c
  - package: pypi:ckan==2.12.0
    sha256: 3b41cb4860286813fbcd18c57341e96edba266e2e492aeea92c4e03ce9e2934e
  - package: pypi:pycountry==26.2.16
    sha256: 115c4baf7cceaa30f59a4694d79483c9167dbce7a9de4d3d571c5f3ea77c305a
  - package: pypi:plone-app-locales==7.0.4
    sha256: de96a5d0dc1fe5ab540fa6f993805c09da80a9518aa7a309e8cd1f433e3ae6aa
  - package: conda-forge:git=2.56.0=pl5440h3795e67_0
    sha256: d5654608f2bed18580fa05e22d80093fc746cc70dea1d6a208e7a9f65b1888e0
  - package: conda-forge:gettext-tools=0.25.1=h0e23cf9_2
    sha256: c9e1c26e0d5f0cdcf11f2a02f87b4f833ae0b57a0ea7827d09b67ef1fbc5776e
