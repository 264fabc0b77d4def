"""The stunts that only warfare has. A module's `targets` are the ways to use its stunt now."""
