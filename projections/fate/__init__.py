"""How the challenge phase and the four conflicts are told and drawn, in what they share."""
