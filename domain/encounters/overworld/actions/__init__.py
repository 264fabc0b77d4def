"""What can be done once a war has begun."""
