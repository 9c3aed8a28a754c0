"""Each file format's reader and writer."""
