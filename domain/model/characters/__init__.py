"""Heroes between missions, and the opposition that they meet."""
