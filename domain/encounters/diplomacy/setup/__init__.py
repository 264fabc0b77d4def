"""Opening the talks, and all that comes before their first turn."""
