"""Heroes from rosters and character sheets that were made elsewhere."""
