"""Every roll of every game: typed at the table, or worked out from the campaign's seed."""
