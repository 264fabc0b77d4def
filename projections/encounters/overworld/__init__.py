"""A war on a hex map, told and drawn."""
