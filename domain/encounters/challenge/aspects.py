"""Making, adding to and removing scene, mission and campaign aspects."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import called, find
from warlog.domain.core.values import Choice, Name
from warlog.domain.encounters.challenge.state import ChallengeReferee, Ending
from warlog.domain.fate.actions.advantages import UsingSkill, best_skill, free_invokes_for
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.aspects import all_aspects, make_aspect, remove_aspect, set_invokes
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.model.campaign.aspects import SLOTS
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Action, Outcome
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer

HARDER_BY = {Scope.SCENE: -2, Scope.MISSION: 0, Scope.CAMPAIGN: 2}


class Lasting(Choice):
    SCENE = "scene"
    MISSION = "mission"
    CAMPAIGN = "campaign"


def _require_the_right_scene(referee: ChallengeReferee, who: Character, scope: Scope) -> None:
    """A hero in no scene is taken to open an advantage scene of their own for the attempt."""
    scene = referee.scene_of(who)
    if scope is Scope.SCENE and not scene:
        raise Refused(f"{who.name} is in no scene.")
    if scope is not Scope.SCENE and scene and scene.is_challenge:
        raise Refused(
            f"A {scope} aspect is the goal of an advantage scene, and {who.name} is in a challenge."
        )


def _end_the_advantage_scene(referee: ChallengeReferee, settled: Settled, scope: Scope) -> None:
    if scope is not Scope.SCENE and (scene := referee.scene_of(referee[settled.check.actor.who])):
        referee.close_scene(scene.id, Ending.DONE)


def _existing(referee: ChallengeReferee, text: str) -> Aspect | None:
    aspect = called(text, all_aspects(referee))
    return aspect if aspect and aspect.scope in (Scope.MISSION, Scope.CAMPAIGN) else None


class MakeAspect(
    Checking[ChallengeReferee],
    words="challenge advantage",
    example='challenge advantage "Scouted Ground" --skill survival',
):
    """Create an aspect. Naming a mission or campaign aspect that stands adds to its invokes."""

    text: Annotated[Name, Argument(Takes.TEXT, "The aspect.")]
    skill: UsingSkill = None
    scope: Annotated[
        Lasting | None,
        Option(Takes.VALUE, "The mission's, unless in a challenge.", metavar="SCOPE"),
    ] = None
    loot: Annotated[bool, Switch("A Master Burglar's haul: luxuries at the next upkeep.")] = False

    def run(self, referee: ChallengeReferee) -> Self:
        who = referee.acting
        scene, standing = referee.scene_of(who), _existing(referee, self.text)
        usual = Scope.SCENE if scene and scene.is_challenge else Scope.MISSION
        scope = standing.scope if standing else Scope(self.scope or usual)
        _require_the_right_scene(referee, who, scope)
        if standing and standing.side is not who.side:
            raise Refused(
                f'"{standing.name}" is the Autarch\'s. It can be removed, but not added to.'
            )
        if scope is Scope.CAMPAIGN and not standing and referee.game.world.aspects.full:
            raise Refused(f"All {SLOTS} campaign aspects are in use. `aspect remove` makes room.")
        if self.loot and not (scope is Scope.CAMPAIGN and special(referee, who, "loot")):
            raise Refused("Loot is a campaign aspect made by a Master Burglar.")
        skill = self.skill or best_skill(who)
        about = (self.text, scope, "loot" if self.loot else "")
        attempt = Attempt(who, skill, tags=["minor"] if scope is Scope.SCENE else [])
        against, doing = (
            referee.difficulty + HARDER_BY[scope],
            f'works for the {scope} aspect "{self.text}"',
        )
        open_check(referee, "aspect", Action.CREATE, doing, attempt, against, self, about=about)
        return self.but(skill=skill)

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        who = referee.acting
        scene = referee.scene_of(who)
        scopes = [Lasting.SCENE] if scene else []
        if not (scene and scene.is_challenge):
            scopes.append(Lasting.MISSION)
            if not referee.game.world.aspects.full:
                scopes.append(Lasting.CAMPAIGN)
        for scope in scopes:
            against = referee.difficulty + HARDER_BY[Scope(scope)]
            summary = f"{who.name} makes a {scope} aspect, in your own words, against {against}"
            yield Offer(cls(text=f"An Edge for the {scope.label}", scope=scope), summary)


def resolve_aspect(referee: ChallengeReferee, settled: Settled) -> None:
    (text, written, loot), who = settled.check.about, referee[settled.check.actor.who]
    scope, campaign = Scope(written), referee.game.world.aspects
    on, invokes = who.zone if scope is Scope.SCENE else "", free_invokes_for(settled.outcome)
    if settled.outcome is Outcome.TIE:
        referee.give_boost(who.id)
    elif invokes and (standing := _existing(referee, text)):
        set_invokes(referee, standing, standing.invokes + invokes)
    elif invokes and scope is not Scope.CAMPAIGN:
        make_aspect(referee, text, scope, who.side, invokes, on=on, holder=who.id)
    elif scope is not Scope.CAMPAIGN:
        make_aspect(referee, f"{text} Gone Wrong", scope, Side.AUTARCH, 1, on=on)
    elif invokes and not campaign.full:
        campaign.add(text, who.side, invokes, loot=bool(loot))
    else:
        side = who.side if invokes else Side.AUTARCH
        campaign.grant(side, invokes or 1, text if invokes else f"{text} gone wrong")
    _end_the_advantage_scene(referee, settled, scope)


class RemoveAspect(
    Checking[ChallengeReferee],
    words="challenge remove",
    example="challenge remove setback --skill will",
):
    """Overcome a scene, mission or campaign aspect, against what it would take to make one."""

    aspect: Annotated[str, Argument(Takes.ASPECT, "The aspect.")]
    skill: UsingSkill = None

    def run(self, referee: ChallengeReferee) -> Self:
        who = referee.acting
        aspect = find(self.aspect, all_aspects(referee), "aspect")
        if aspect.scope not in HARDER_BY or not referee.within_reach(aspect, who):
            raise Refused(
                f'"{aspect.name}" is not a mission or campaign aspect, or one of this scene.'
            )
        _require_the_right_scene(referee, who, aspect.scope)
        skill, against = self.skill or best_skill(who), referee.difficulty + HARDER_BY[aspect.scope]
        doing, about = f'tries to be rid of "{aspect.name}"', (aspect.id, aspect.scope)
        open_check(
            referee,
            "riddance",
            Action.OVERCOME,
            doing,
            Attempt(who, skill),
            against,
            self,
            about=about,
        )
        return self.but(aspect=aspect.id, skill=skill)

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        who = referee.acting
        scene = referee.scene_of(who)
        scopes = [Scope.SCENE] if scene and scene.is_challenge else HARDER_BY
        hostile = (
            a for a in all_aspects(referee).values() if a.side is Side.AUTARCH and a.scope in scopes
        )
        for aspect in [each for each in hostile if referee.within_reach(each, who)][:2]:
            yield Offer(cls(aspect=aspect.id), f'{who.name} overcomes "{aspect.name}"')


def resolve_riddance(referee: ChallengeReferee, settled: Settled) -> None:
    id, scope = settled.check.about
    if settled.succeeded and (aspect := all_aspects(referee).get(id)):
        remove_aspect(referee, aspect)
    _end_the_advantage_scene(referee, settled, Scope(scope))
