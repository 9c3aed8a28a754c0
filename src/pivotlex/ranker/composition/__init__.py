"""Builds a translation from those of a term's parts, where the corpus never says it whole."""
