"""The rules of the talks that several commands, or the referee, share."""
