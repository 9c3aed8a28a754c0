"""Which figures and tables a study has, by the paper that they come from."""
