# What a language gets unless its own file says otherwise. pivotlex.settings.languages explains
# the keys. Patterns are regular expressions over the letters of `classes`; spaces are ignored.
classes:
  N: {tags: [NOUN, PROPN]}
  J: {tags: [ADJ]}
  P: {tags: [ADP]}
  D: {tags: [DET]}
  # The plain tagger knows only content words (W) and stop words (F).
  W: {tags: [WORD]}
  F: {tags: [PART]}
patterns:
  full: "[NJ]* N J* (P D? [NJ]* N J*)?"
  thesis: "NN | NNN | JN | NJ | JNJ | NNJ | NJJ | NPN"
collocations: "W F? F? W | WWW"
