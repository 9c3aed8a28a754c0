# From corpora to translations.
