# Verbal nouns of the derived stems, after a conjunction, a preposition or the article.
derived_words: >-
  [وف]? (?: [بك]?ال | لل | [بل] )?
  ( ت[^ا][^ا]ي[^هن] | إ..ا. | إ.ا.ة | ا[^ل]ت.ا. | ان..ا. | است..ا. | است.ا.ة | م.ا..ة )
  (?: ات | ه | ها | هم | ا )?
