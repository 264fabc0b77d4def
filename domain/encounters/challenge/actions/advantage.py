"""Making a scene, mission or campaign aspect, or adding to one that stands."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import called
from warlog.domain.core.values import Choice, Name
from warlog.domain.encounters.challenge.mechanics.aspects import (
    close_the_advantage_scene,
    difficulty_for,
    require_the_right_scene,
)
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.fate.actions.advantages import UsingSkill, best_skill, free_invokes_for
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.aspects import all_aspects, make_aspect, require_nameable, set_invokes
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.fate.tags import MINOR
from warlog.domain.model.campaign.aspects import SLOTS
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Action, Outcome
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer

ASPECT = "aspect"
LOOT = "loot"
"""The key of Master Burglar, and what a check remembers when the stunt is used."""


class Lasting(Choice):
    """The scopes that can be asked for."""

    SCENE = "scene"
    MISSION = "mission"
    CAMPAIGN = "campaign"


class MakeAspect(
    Checking[ChallengeReferee],
    words="challenge advantage",
    example='challenge advantage "Scouted Ground" --skill survival',
):
    """Create an aspect. Naming a mission or campaign aspect that stands adds to its invokes."""

    open_to = Opening(
        Giver.THE_ACTORS_PLAYER, "text skill scope loot who stunt mana helpful hindering dice"
    )

    text: Annotated[Name, Argument(Takes.TEXT, "The aspect.")]
    skill: UsingSkill = None
    scope: Annotated[
        Lasting | None,
        Option(Takes.VALUE, "The mission's, unless in a challenge.", metavar="SCOPE"),
    ] = None
    loot: Annotated[bool, Switch("A Master Burglar's haul: luxuries at the next upkeep.")] = False

    def run(self, referee: ChallengeReferee) -> Self:
        who = referee.acting
        require_nameable(self.text)
        standing = _standing_aspect(referee, self.text)
        scope = standing.scope if standing else self._new_scope(referee, who)
        require_the_right_scene(referee.fight, who, scope)
        if standing and standing.side is not who.side:
            raise Refused(
                f'"{standing.name}" is the Autarch\'s. It can be removed, but not added to.'
            )
        if scope is Scope.CAMPAIGN and not standing and referee.game.world.aspects.full:
            raise Refused(f"All {SLOTS} campaign aspects are in use. `aspect remove` makes room.")
        if self.loot and not (scope is Scope.CAMPAIGN and special(referee, who, LOOT)):
            raise Refused("Loot is a campaign aspect made by a Master Burglar.")
        skill = self.skill or best_skill(who)
        doing = f'works for the {scope} aspect "{self.text}"'
        attempt = Attempt(who, skill, tags=[MINOR] if scope is Scope.SCENE else [])
        against = difficulty_for(referee, scope)
        about = (self.text, scope, LOOT if self.loot else "")
        open_check(referee, ASPECT, Action.CREATE, doing, attempt, against, self, about=about)
        return self.but(skill=skill)

    def _new_scope(self, referee: ChallengeReferee, who: Character) -> Scope:
        if self.scope:
            return Scope(self.scope)
        return Scope.SCENE if referee.fight.challenge_of(who) else Scope.MISSION

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        who = referee.acting
        for scope in _scopes_open_to(referee, who):
            against = difficulty_for(referee, Scope(scope))
            summary = f"{who.name} makes a {scope} aspect, in your own words, against {against}"
            yield Offer(cls(text=f"An Edge for the {scope.label}", scope=scope), summary, asks=True)


def resolve_aspect(referee: ChallengeReferee, settled: Settled) -> None:
    """Success gives the hero's side free invokes, a tie a boost, and failure the Autarch one."""
    who = referee[settled.check.actor.who]
    text, written_scope, loot = settled.check.about
    scope = Scope(written_scope)
    if settled.outcome is Outcome.TIE:
        referee.give_boost(who.id)
    elif invokes := free_invokes_for(settled.outcome):
        _gain_aspect(referee, who, text, scope, invokes, loot=loot == LOOT)
    elif scope is Scope.CAMPAIGN:
        referee.game.world.aspects.grant(Side.AUTARCH, 1, f"{text} gone wrong")
    else:
        setback = referee.setback or f"{text} Gone Wrong"
        make_aspect(referee, setback, scope, Side.AUTARCH, 1, on=_lies_on(who, scope))
    close_the_advantage_scene(referee, who, scope)


def _gain_aspect(
    referee: ChallengeReferee, who: Character, text: str, scope: Scope, invokes: int, *, loot: bool
) -> None:
    campaign_aspects = referee.game.world.aspects
    if standing := _standing_aspect(referee, text):
        set_invokes(referee, standing, standing.invokes + invokes)
    elif scope is not Scope.CAMPAIGN:
        make_aspect(referee, text, scope, who.side, invokes, on=_lies_on(who, scope), holder=who.id)
    elif campaign_aspects.full:
        # The last slot was filled while the check was open.
        campaign_aspects.grant(who.side, invokes, text)
    else:
        campaign_aspects.add(text, who.side, invokes, loot=loot)


def _lies_on(who: Character, scope: Scope) -> str:
    return who.zone if scope is Scope.SCENE else ""


def _standing_aspect(referee: ChallengeReferee, text: str) -> Aspect | None:
    """The mission or campaign aspect in those very words."""
    aspect = called(text, all_aspects(referee))
    return aspect if aspect and aspect.scope in (Scope.MISSION, Scope.CAMPAIGN) else None


def _scopes_open_to(referee: ChallengeReferee, who: Character) -> Iterator[Lasting]:
    if referee.fight.scene_of(who):
        yield Lasting.SCENE
    if referee.fight.challenge_of(who):
        return
    yield Lasting.MISSION
    if not referee.game.world.aspects.full:
        yield Lasting.CAMPAIGN
