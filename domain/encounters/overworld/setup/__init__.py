"""Opening a war, and all that comes before its first round."""
