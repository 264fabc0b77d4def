"""The Empire, the minor factions and the Resistance."""
