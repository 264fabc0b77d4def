"""Where the bars and labels of a chart go. `templates/chart.html` draws them."""

from typing import NamedTuple

from warlog.projections.page import Chart

_WIDTH = 360
_HEIGHT = 150
_MARGIN = 22
_ROOM_FOR_A_VALUE_BELOW = 8
_FEWEST_COLUMNS = 8
_GAP = 4
_THINNEST_BAR = 1
_VALUE_ABOVE = 4
_VALUE_BELOW = 11
_YEARS_BASELINE = _HEIGHT - 2


class Bar(NamedTuple):
    """One season's value."""

    label: str
    value: int
    x: float
    y: float
    width: float
    height: float
    middle: float
    """The x of the texts above and below it."""
    value_y: float
    year: str
    """Under the first bar and each spring's. Otherwise empty."""


class ChartLayout(NamedTuple):
    """A bar chart, in the units of its SVG."""

    bars: list[Bar]
    axis_y: float
    years_y: float = _YEARS_BASELINE
    width: int = _WIDTH
    height: int = _HEIGHT

    @property
    def description(self) -> str:
        """For a reader who cannot see it."""
        return ", ".join(f"{bar.label} {bar.value}" for bar in self.bars)


def lay_out_chart(chart: Chart) -> ChartLayout:
    """The bars rise from the axis, or hang below it."""
    highest = max([1, *chart.values])
    lowest = min([0, *chart.values])
    room = _HEIGHT - 2 * _MARGIN
    if lowest < 0:
        room -= _ROOM_FOR_A_VALUE_BELOW
    unit = room / (highest - lowest)
    axis_y = _MARGIN + highest * unit
    column = _WIDTH / max(len(chart.values), _FEWEST_COLUMNS)
    bars = []
    for index, (label, value) in enumerate(zip(chart.labels, chart.values, strict=True)):
        left = index * column
        top = axis_y - max(value, 0) * unit
        height = abs(value) * unit
        year, _, season = label.partition(" ")
        bar = Bar(
            label=label,
            value=value,
            x=left + _GAP / 2,
            y=top,
            width=column - _GAP,
            height=max(height, _THINNEST_BAR),
            middle=left + column / 2,
            value_y=top - _VALUE_ABOVE if value >= 0 else top + height + _VALUE_BELOW,
            year=year if index == 0 or season == "Spr" else "",
        )
        bars.append(bar)
    return ChartLayout(bars, axis_y)
