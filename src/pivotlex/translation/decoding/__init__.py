"""The decoder: finds the best translations of a sentence under a trained system."""
