"""The challenge phase, told and drawn."""
