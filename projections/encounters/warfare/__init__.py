"""Warfare, told and drawn."""
