"""All that can happen in a war, with a file for each theme."""
