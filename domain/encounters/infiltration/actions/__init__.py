"""What can be done once an infiltration has begun."""
