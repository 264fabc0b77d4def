"""Missions: what may be attempted, who goes, and what comes of it."""
