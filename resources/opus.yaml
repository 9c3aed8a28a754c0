# How OPUS spells languages, where its corpora differ from the standard or from each other.

# Codes that are no language tags, and the tags that they stand for.
codes: {jp: ja, zhs: zh-CN, zht: zh-TW}

# Each list spells one variant, and nothing outside the list is ever fetched in its place.
variants:
  - [zh_CN, zh_cn, zhs, zh_Hans]
  - [zh_TW, zh_tw, zht, zh_Hant, zh_hant]
  - [pt_BR, pt_br]

# What to try, in order, in a corpus that lacks a language's plain code.
otherwise:
  fil: [tl]
  ja: [jp]
  zh: [zh_CN, zh_cn, zhs, cmn]
