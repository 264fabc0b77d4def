"""Upkeep: feeding, building, mustering, trading, and paying from the pool."""
