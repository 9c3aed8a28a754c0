"""The tagger that an aligned, tagged language teaches."""
