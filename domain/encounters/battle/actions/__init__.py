"""What can be done once a fight has begun."""
