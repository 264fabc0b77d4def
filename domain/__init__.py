"""The games: commands, aggregates, events and rules. No I/O, clock or printing."""
