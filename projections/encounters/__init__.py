"""How each kind of encounter is told and drawn: a package with `wording` and `board`."""
