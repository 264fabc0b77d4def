"""The skirmish: heroes against a few foes, on a map of ten zones and Hero Start."""
