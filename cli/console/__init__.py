"""The terminal, the standard streams and Ctrl-C."""
