"""Answering requests: who is asking, what they sent, and what the campaign says to it."""
