"""Stunts and spells: data in a few shapes, one piece of code for each shape, and the one-offs."""
