"""What can be done once the talks have begun."""
