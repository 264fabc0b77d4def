"""The rules of the challenge phase that several commands share."""
