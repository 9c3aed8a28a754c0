"""Applies a user's termbase or dictionary to a translation."""
