"""What people hand in: files, doubtful names, and the values that would fit a field."""
