"""The stunts that need code of their own, by where they are used. A conflict imports its file."""
