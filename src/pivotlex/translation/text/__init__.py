"""Parallel segments, their tokenisation and their truecasing."""
