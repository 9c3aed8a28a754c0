"""One module per method; each returns a lexicon."""
