backend: mecab
dictionary:
  package: conda-forge:unidic-lite=1.0.8=pyh44b312d_0
  sha256: 5e2dc3e78da6b8b4b788ba6359debc52b63934250df6b41c358b78c64022ecf3
spaced: false
free_spacing: true
letter_group: '\p{Han}々?|\p{Hiragana}[ゃゅょ]?|[\p{Katakana}ー]+'
spelling:
  # A long loanword is written with and without its last long vowel.
  variants: [['(?<=(?:[ァ-ヶー]\p{M}?){3})ー', ""], [・, ""]]
stop_words: [する, ある, いる, なる, できる, くださる, おる, ない, いう, おく, しまう, つく, よる]
root_letters: 3
classes:
  N: {tags: [NOUN, PROPN]}
  G: {tags: [ADP], form: の}
  J: {tags: [ADJ]}
  A: {tags: [AUX], form: な}
  V: {tags: [VERB]}
patterns:
  full: "J? N+ | N+ G N+ | J A N N?"
  thesis: "NN | NNN | NGN | VN | JN"
collocations: "V N | N J"
