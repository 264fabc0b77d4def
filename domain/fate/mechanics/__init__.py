"""Attacks and movement, which several commands and stunts share."""
