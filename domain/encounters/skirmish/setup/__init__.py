"""Opening a skirmish, and all that comes before its first turn."""
