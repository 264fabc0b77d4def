"""Who may reach the server: its addresses, their tokens, and the seats."""
