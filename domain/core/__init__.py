"""What knows no game: declarations, events, values, errors, names and dice."""
