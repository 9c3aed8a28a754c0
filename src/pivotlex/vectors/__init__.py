"""Counts, association measures and nearest neighbours."""
