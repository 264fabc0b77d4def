"""Diplomacy, told and drawn."""
