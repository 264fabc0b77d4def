"""The files that the server opens, offers and is sent."""
