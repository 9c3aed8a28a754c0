"""Statistical translation, directly or through a pivot."""
