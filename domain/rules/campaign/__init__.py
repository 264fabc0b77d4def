"""How a campaign begins and ends, its players and aspects, and the table's notes and rulings."""
