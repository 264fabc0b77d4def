"""The rules of warfare that several commands, or the referee, share."""
