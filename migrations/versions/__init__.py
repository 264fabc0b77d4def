"""One revision for each format, named NUMBER_what.py."""
