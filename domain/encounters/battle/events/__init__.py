"""Everything that can happen in a battle, in a file for each theme."""
