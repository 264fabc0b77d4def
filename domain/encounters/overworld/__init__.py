"""A war on a hex map: the overworld of OSR+."""
