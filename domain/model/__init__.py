"""State and what changes it: the aggregates with their events, and the types of the content."""
