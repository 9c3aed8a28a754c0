"""Statistical translation, directly or through a pivot.

`text` tokenises a corpus, `phrases` and `language_models` train on it, and `tuning` weights the
models. `translator` translates lines with `decoding`, `pivoting` and `glossary`.
"""
