"""Play from a player's own seat: what it may give, and what it may hear in reply."""
