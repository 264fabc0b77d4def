"""The stunts that only an infiltration has. Those that are actions are among its actions."""
