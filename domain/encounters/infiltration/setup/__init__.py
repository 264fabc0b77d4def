"""Opening an infiltration, and all that comes before its first turn."""
