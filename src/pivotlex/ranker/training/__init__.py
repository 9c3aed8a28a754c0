"""Trains the ranking models, and adapts one to a user's seed and marks."""
