"""Accuracy, MRR, rated recall, intervals and paired tests."""
