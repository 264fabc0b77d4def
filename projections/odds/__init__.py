"""Chances: exact where that is quick, and sampled, with the error, where it is not."""
