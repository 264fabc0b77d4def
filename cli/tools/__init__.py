"""The commands that belong to the terminal: scripts, the shell, exports, copies and the server."""
