"""The browser front end. It parses and draws, and holds no rules."""
