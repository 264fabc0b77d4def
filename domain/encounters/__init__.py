"""The kinds of encounter. Each is a package here, loaded through its manifest when it is met."""

KINDS = ("battle", "challenge", "diplomacy", "infiltration", "overworld", "skirmish", "warfare")
