"""What can be done once a skirmish has begun."""
