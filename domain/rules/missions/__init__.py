"""A mission from its plan to its rewards, and how an encounter opens and ends."""
