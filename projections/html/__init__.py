"""Blocks as HTML and SVG, for the exported page and the browser alike.

The Python here works out where things go. The macros in `templates/` draw them.
"""

from pathlib import Path

STYLE = Path(__file__).with_name("style.css")
