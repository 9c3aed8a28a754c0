"""A lexicon in the formats of spreadsheets, CAT tools and machine translation."""
