"""Tagger back ends and the fast student."""
