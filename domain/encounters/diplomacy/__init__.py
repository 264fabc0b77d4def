"""Diplomacy: two sides argue over five issues, and each is claimed by the first to 5 support."""
