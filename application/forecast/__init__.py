"""`forecast`: a mission played many times over, on every core."""
