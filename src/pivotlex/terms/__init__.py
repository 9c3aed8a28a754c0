"""Words and multi-word terms as units, in their citation forms."""
