# What a language gets unless the file of its script or its own says otherwise.
# pivotlex.settings.languages and pivotlex.settings.spelling explain the keys.
spelling:
  # Wide letters and digits, narrow kana, ligatures, and Arabic's presentation forms
  compatibility: "[０-９Ａ-Ｚａ-ｚｦ-ﾟﬀ-ﬆĲĳĿŀ\ufb50-\ufdf9\ufe70-\ufefc]"
  standard: [["[\u2010\u2011]", "-"], ["\u061c", ""]]
  variants: [["[’ʼ]", "'"], [œ, oe]]
# Patterns are regular expressions over the letters of `classes`; spaces are ignored.
classes:
  N: {tags: [NOUN, PROPN]}
  J: {tags: [ADJ]}
  P: {tags: [ADP]}
  D: {tags: [DET]}
patterns:
  full: "[NJ]* N J* (P D? [NJ]* N J*)?"
  thesis: "NN | NNN | JN | NJ | JNJ | NNJ | NJJ | NPN"
root_character: '[\p{Han}\p{Hangul}]'
# Sounds that borrowing tends to confuse become one letter, and vowels are dropped.
sounds:
  - ["c(?=[eiyh])|t(?=io)|[zj]", s]
  - [x, ks]
  - ["[cqg]", k]
  - ["[fvb]", p]
  - [d, t]
  - [l, r]
  - ["[aeiouywh]", ""]
  - ['(.)(?=\1)', ""]
