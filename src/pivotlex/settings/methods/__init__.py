"""The extractors' settings, by the kind of input that they work on."""
