"""The Fate rules that the challenge phase and the four conflicts share."""
