simplemma: none # Its dictionary gives roots, not headwords.
# Nouns with the circumfixes pe-an and ke-an.
derived_words: "([pk]e.{3,}an)(?:nya)?"
