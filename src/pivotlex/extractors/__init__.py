"""The papers' methods, by family: one module each, which returns a lexicon."""
