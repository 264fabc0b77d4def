"""What can be done once a battle has begun."""
