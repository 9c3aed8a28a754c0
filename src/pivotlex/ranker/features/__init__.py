"""The features of a candidate pair, which the ranking model scores."""
