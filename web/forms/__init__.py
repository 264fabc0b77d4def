"""A form for any command, made from the types in its declaration."""
