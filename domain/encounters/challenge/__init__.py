"""The challenge phase: three exchanges of scenes before a mission's conflict."""
