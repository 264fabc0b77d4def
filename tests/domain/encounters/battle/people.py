"""Individuals who appear in many tests."""

from tests.domain.encounters.battle.field import band, enemy

YSOLDE = band("Ysolde", "e5", "e", fight=13, weapons=["sword"])
GARRICK = enemy("Garrick", "f5", "w", fight=11, move=12, strength=9, weapons=["sword"])
ODO = band("Odo", "b5", "e", operate=12, weapons=["sling", "spear", "bow"])
