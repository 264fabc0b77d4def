"""The values that a battle's state and events are made of, and its sections of the content."""
