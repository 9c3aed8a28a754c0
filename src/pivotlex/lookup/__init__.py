"""The index of a built lexicon: making it, and answering from it."""
