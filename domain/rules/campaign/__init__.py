"""Notes, rulings, campaign aspects, and how a campaign ends."""
