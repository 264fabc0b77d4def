"""Opening the challenge phase, which has no set-up beyond that."""
