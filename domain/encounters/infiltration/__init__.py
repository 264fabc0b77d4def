"""The infiltration: heroes slip into a guarded house, beat its security, and get out again."""
