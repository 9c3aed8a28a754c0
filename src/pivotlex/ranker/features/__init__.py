"""What the trees know about a candidate pair."""
