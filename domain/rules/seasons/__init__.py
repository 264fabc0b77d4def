"""The steps that open and close a season. Upkeep and the mission come between them."""
