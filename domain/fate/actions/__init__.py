"""What can be done in any Fate fight."""
