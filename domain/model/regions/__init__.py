"""Regions: who holds them, what they yield, and what was lost there."""
