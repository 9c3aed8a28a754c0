"""Gold lists, scoring and error analysis."""
