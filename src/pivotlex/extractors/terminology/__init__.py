"""Kernel-XGBoost and its baselines."""
