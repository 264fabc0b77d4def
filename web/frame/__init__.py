"""What stands around every page: the panel, the timeline and the list of all commands."""
