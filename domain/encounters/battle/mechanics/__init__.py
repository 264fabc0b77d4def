"""The rules that several commands or the referee share."""
