"""What follows when a region changes hands."""
