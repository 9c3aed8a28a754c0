"""Word and phrase alignment."""
