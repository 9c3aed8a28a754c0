"""Tagger back ends, and a fast student tagger that is distilled from them."""
