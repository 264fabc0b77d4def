"""Making heroes, and how they train, learn, recover and are rescued."""
