"""Jinja2, set up to escape everything and to draw blocks."""

from pathlib import Path
from typing import get_args

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from warlog.projections import page
from warlog.projections.html.boards import lay_out_map
from warlog.projections.html.charts import lay_out_chart

_TEMPLATES = Path(__file__).with_name("templates")


def new_environment(*folders: Path) -> Environment:
    """For the templates in these folders, which may import the macros of `blocks.html`."""
    environment = Environment(
        loader=FileSystemLoader([*folders, _TEMPLATES]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    kinds = (*get_args(page.Block), page.Boxes, page.DrawingKey)
    environment.globals |= {kind.__name__: kind for kind in kinds}
    environment.globals |= {
        "lay_out_chart": lay_out_chart,
        "lay_out_map": lay_out_map,
        "tone_of": page.tone_of,
    }
    environment.tests |= {"instance": isinstance, "empty": page.is_empty}
    environment.filters |= {"tenths": "{:.1f}".format, "whole": "{:.0f}".format}
    return environment
