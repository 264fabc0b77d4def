"""The infiltration, told and drawn."""
