"""Download, clean and sample parallel text."""
