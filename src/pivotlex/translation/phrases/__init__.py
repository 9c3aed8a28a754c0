"""Trains the translation model: aligns a corpus, and extracts and scores its phrase pairs."""
