"""The rules of an infiltration that several commands, or the referee, share."""
