"""The troupe at a glance, and each hero's own sheet."""
