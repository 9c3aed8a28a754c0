"""The result type, and dictionaries."""
