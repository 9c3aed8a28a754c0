"""The two ways to translate through a pivot language: a cascade and a pseudo-corpus."""
