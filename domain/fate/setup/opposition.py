"""Adding a foe to a fight's set-up, and taking one out."""

from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Count, Name
from warlog.domain.fate.commands import R
from warlog.domain.fate.events import Dismissed
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.foes import Foe, bring_in
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.fate.terms import Track


class AddFoe(SettingUp[R]):
    """Add a foe: a stat block by name, one built by hand, or one made up for a skill cap."""

    name: Annotated[Name, Argument(Takes.NAME, "A stat block's name, or a new one.")]
    tier: Annotated[Tier | None, Option(Takes.TIER, "A leader by default; minions if several.")] = (
        None
    )
    skills: Annotated[
        Tally, Option(Takes.VALUE, "Left out, they are made up.", metavar="SKILL=RANK,...")
    ] = Tally()
    cap: Annotated[
        Amount | None, Option(Takes.NUMBER, "The top rank. By default, the difficulty.")
    ] = None
    no_skill: Annotated[bool, Switch("A minion with every skill at the cap.")] = False
    stunts: Annotated[
        tuple[Name, ...], Option(Takes.STUNT, "A stunt, listed or not.", flag="stunt")
    ] = ()
    aspects: Annotated[tuple[Name, ...], Option(Takes.TEXT, "An aspect.", flag="aspect")] = ()
    count: Annotated[Count, Option(Takes.NUMBER, "How many.")] = 1
    mana: Annotated[Amount | None, Option(Takes.NUMBER, "By default, a caster's Channeling.")] = (
        None
    )
    bound_to: Annotated[str, Option(Takes.REGION, "What its backlash harms.")] = ""
    physical: Annotated[
        Amount | None, Option(Takes.NUMBER, "Physical boxes, if not the usual.")
    ] = None
    mental: Annotated[Amount | None, Option(Takes.NUMBER, "Mental boxes, if not the usual.")] = None
    big_bad: Annotated[Track, Option(Takes.VALUE, "Where Big Bad's boxes go.", metavar="TRACK")] = (
        Track.PHYSICAL
    )
    as_given: Annotated[bool, Switch("Accept one that breaks its tier's limits.")] = False

    def run(self, referee: R) -> None:
        bring_in(referee, self.foe)

    @property
    def foe(self) -> Foe:
        return Foe.model_validate({name: value for name, value in self if name in Foe.model_fields})


class Dismiss(SettingUp[R]):
    """Take a foe out of the set-up."""

    who: Annotated[str, Argument(Takes.WHO, "The foe.")]

    def run(self, referee: R) -> Self:
        who = referee.find(self.who)
        if who.ours:
            raise Refused(f"{who.name} is one of the heroes.")
        referee.record(Dismissed(who=who.id, name=who.name))
        return self.but(who=who.id)
