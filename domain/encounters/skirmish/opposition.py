"""Who stands against the heroes: a lone boss, or a leader with minions."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Choice, Name
from warlog.domain.encounters.skirmish.state import SkirmishReferee
from warlog.domain.fate.setup.bases import AddFoe, Dismiss, SettingUp
from warlog.domain.fate.setup.foes import Foe, block_named, bring_in
from warlog.domain.fate.setup.scenarios import leaders_for
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.fate.terms import Conflict, Side
from warlog.domain.rules.commands import Offer

BOSS_EDGE = 2


class Format(Choice):
    BOSS = "boss"
    GROUP = "group"


def muster_foes(
    referee: SkirmishReferee,
    format: Format,
    leader: str | None = None,
    minions: str = "Minion",
    no_skill: bool = False,
) -> None:
    """Against a faction, its best suited leader leads unless another is named."""
    fight, boss = referee.fight, format is Format.BOSS
    leaders = leaders_for(referee, fight.stakes.enemy, Conflict.SKIRMISH)
    nameless = "Boss" if boss else "Leader"
    chief = Foe(name=leader or (leaders[0].id if leaders else nameless))
    if not block_named(referee, chief.name):
        chief = chief.but(cap=referee.difficulty + (BOSS_EDGE if boss else 0))
    bring_in(referee, chief.but(stunts=("Big Bad",)) if boss else chief)
    if not boss:
        foe = Foe(
            name=minions,
            tier=Tier.MINION,
            count=fight.party,
            cap=referee.difficulty,
            no_skill=no_skill,
        )
        bring_in(referee, foe)


class Oppose(
    SettingUp[SkirmishReferee],
    words="skirmish oppose",
    example="skirmish oppose group --leader Troll",
):
    """Make up the whole opposition, legal for the difficulty."""

    format: Annotated[
        Format,
        Argument(Takes.VALUE, "A lone boss, or a leader with a minion a hero.", metavar="FORMAT"),
    ]
    leader: Annotated[Name | None, Option(Takes.NAME, "A name, or a stat block.")] = None
    minions: Annotated[Name, Option(Takes.NAME, "What the minions are called.")] = "Minion"
    no_skill: Annotated[bool, Switch("Give the minions the difficulty in every skill.")] = False

    def run(self, referee: SkirmishReferee) -> None:
        if referee.fight.standing(Side.AUTARCH):
            raise Refused("There is opposition already. Add with `foe`, or remove with `dismiss`.")
        muster_foes(referee, self.format, self.leader, self.minions, self.no_skill)

    @classmethod
    def offers(cls, referee: SkirmishReferee) -> Iterator[Offer]:
        if not referee.fight.standing(Side.AUTARCH):
            yield Offer(cls(format=Format.GROUP), "A leader, and a minion for each hero")
            yield Offer(cls(format=Format.BOSS), "A lone boss")


class AddSkirmisher(
    AddFoe[SkirmishReferee],
    words="skirmish foe",
    example='skirmish foe Troll --skills fighting=4,athletics=2 --stunt "Powerful Attack"',
):
    @classmethod
    def offers(cls, referee: SkirmishReferee) -> Iterator[Offer]:
        if not referee.fight.standing(Side.AUTARCH):
            yield Offer(cls(name="Brute"), "Add one foe, under a name of your own")


class DismissSkirmisher(
    Dismiss[SkirmishReferee], words="skirmish dismiss", example="skirmish dismiss minion-3"
):
    pass
