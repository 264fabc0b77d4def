"""A stretch of the campaign, written out for reading or for another program."""
