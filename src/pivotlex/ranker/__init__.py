"""The default method: gradient-boosted trees that rank candidate translations."""
