"""Who stands against the heroes: a lone boss, or a leader with minions."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Choice, Name
from warlog.domain.encounters.skirmish.referee import SkirmishReferee
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.cast import AddFoe, Dismiss, Enter
from warlog.domain.fate.setup.foes import Foe, block_named, bring_in
from warlog.domain.fate.setup.scenarios import leaders_for
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.fate.terms import Conflict, Side
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.story.fighters import person_called

BOSS_EDGE = 2
"""How far above the difficulty a lone boss's best skill is."""


class Format(Choice):
    BOSS = "boss"
    GROUP = "group"


def muster_boss(referee: SkirmishReferee, name: str | None = None) -> None:
    """One foe, who is a match for the whole party."""
    boss = _chief(referee, name, unnamed="Boss", cap=referee.difficulty + BOSS_EDGE)
    bring_in(referee, boss.but(stunts=("Big Bad",)), stock=not name)


def muster_group(
    referee: SkirmishReferee,
    leader: str | None = None,
    minions: str = "Minion",
    *,
    no_skill: bool = False,
) -> None:
    """A leader, and a minion for each hero."""
    cap = referee.difficulty
    bring_in(referee, _chief(referee, leader, unnamed="Leader", cap=cap), stock=not leader)
    count = referee.fight.party
    extras = Foe(name=minions, tier=Tier.MINION, count=count, cap=cap, no_skill=no_skill)
    bring_in(referee, extras, stock=True)


def _chief(referee: SkirmishReferee, named: str | None, *, unnamed: str, cap: int) -> Foe:
    """Against a faction, its best suited leader leads unless another is named."""
    leaders = leaders_for(referee, referee.fight.stakes.enemy, Conflict.SKIRMISH)
    name = named or (leaders[0].id if leaders else unnamed)
    person = person_called(referee.game, named) if named else None
    if block_named(referee, name) or (person and person.profile.skills):
        return Foe(name=name)
    return Foe(name=name).but(cap=cap)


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
        if self.format is Format.BOSS:
            muster_boss(referee, self.leader)
        else:
            muster_group(referee, self.leader, self.minions, no_skill=self.no_skill)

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
            yield Offer(cls(name="Brute"), "Add one foe, under a name of your own", asks=True)


class DismissSkirmisher(
    Dismiss[SkirmishReferee], words="skirmish dismiss", example="skirmish dismiss minion-3"
):
    pass


class EnterSkirmish(Enter[SkirmishReferee], words="skirmish enter", example="skirmish enter wren"):
    pass
