"""Methods for comparable text and a seed."""
