"""Blocks as HTML and SVG, for the exported page and the browser alike."""

from pathlib import Path

STYLE = Path(__file__).with_name("style.css")
