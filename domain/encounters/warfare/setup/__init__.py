"""Setting a battle up: the sides, the map, and where each force starts."""
