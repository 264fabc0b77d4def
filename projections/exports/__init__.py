"""A range of entries, written out for reading or for another program."""
