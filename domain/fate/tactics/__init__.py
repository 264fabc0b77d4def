"""What warlog's play in every Fate fight shares."""
