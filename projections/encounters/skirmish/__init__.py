"""The skirmish, told and drawn."""
