"""Reading and writing the journal: the world at any entry, and new entries at its end."""
