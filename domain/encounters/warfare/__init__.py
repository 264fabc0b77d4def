"""Warfare: commanders and their units fight for a strategic zone."""
