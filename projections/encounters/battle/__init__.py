"""How a tile battle is told and drawn."""
