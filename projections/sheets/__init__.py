"""The present, read from the world: the dashboard, and each part in detail."""
