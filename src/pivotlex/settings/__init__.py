"""The config's models, language codes and language data."""
