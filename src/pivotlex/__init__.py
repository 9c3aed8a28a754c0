"""Bilingual dictionaries for language pairs that have none, built through a pivot language."""
