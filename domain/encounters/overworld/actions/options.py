"""The options that several actions take."""

from typing import Annotated

from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.values import Text
from warlog.domain.encounters.overworld.pieces.hexes import Hex

Via = Annotated[
    tuple[Hex, ...],
    Option(Takes.HEX, "Every hex on the way. Default: the cheapest way.", commas=True),
]
Apart = Annotated[bool, Switch("Nobody goes aboard on arrival.")]
Strategist = Annotated[
    str | None,
    Option(Takes.PLAYER, "A player or their commander. Default: the next to act.", flag="as"),
]

ClaimedSkill = Annotated[str | None, Option(Takes.NAME, "A skill of the commander's.")]
HelpfulTag = Annotated[str | None, Option(Takes.TEXT, "A story tag of the commander's that helps.")]
HinderingTag = Annotated[
    str | None, Option(Takes.TEXT, "A story tag of the commander's that hinders.")
]
Citing = Annotated[
    str | None, Option(Takes.NAME, "The class or kit that excuses a skill of another attribute.")
]
Reason = Annotated[Text | None, Option(Takes.TEXT, "Why that class or kit applies here.")]
