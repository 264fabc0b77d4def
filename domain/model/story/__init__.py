"""What the table adds to the game in its own words: people, threads, and what notes are about."""
