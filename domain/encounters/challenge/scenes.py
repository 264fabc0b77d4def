"""Opening, joining and complicating scenes, and resolving a challenge."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.english import either, signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import match, new_id
from warlog.domain.core.rulebook import Listing
from warlog.domain.core.values import Name
from warlog.domain.encounters.challenge.state import (
    ChallengeReferee,
    Ending,
    Scene,
    SceneChanged,
    SceneOpened,
)
from warlog.domain.fate.actions.bases import Acting, Checking, NewAction
from warlog.domain.fate.aspects import make_aspect
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.checks.suns_and_moons import burn_in_the_sun, taking_on
from warlog.domain.fate.events import Moved
from warlog.domain.fate.handlers import Settled
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.rules.commands import Offer

SETBACK_INVOKES = 2
SCENE = "scene"


class SkillRow(Listing, section="challenges", noun="row of skills"):
    faces: str
    diplomacy: tuple[Skill, ...]
    infiltration: tuple[Skill, ...]
    skirmish: tuple[Skill, ...]
    warfare: tuple[Skill, ...]


def require_free(referee: ChallengeReferee, who: Character, *, for_a_challenge: bool) -> None:
    """A hero may walk out of an advantage scene into a challenge, but never out of a challenge."""
    scene = referee.scene_of(who)
    if scene and (scene.is_challenge or not for_a_challenge):
        raise Refused(f"{who.name} is already in a scene, {scene.title}.")


class OpenScene(
    Acting[ChallengeReferee],
    words="challenge scene",
    example='challenge scene "The Washed-out Ford" --with tam',
):
    """Open a challenge scene, with a draw for its difficulty and skills. It costs no action."""

    takes_the_action = False

    title: Annotated[Name | None, Argument(Takes.VALUE, "What to call it.", metavar="TITLE")] = None
    company: Annotated[
        tuple[str, ...], Option(Takes.WHO, "Heroes who join.", flag="with", commas=True)
    ] = ()
    advantage: Annotated[bool, Switch("An advantage scene, to work towards an aspect.")] = False

    def run(self, referee: ChallengeReferee) -> Self:
        who = referee.acting
        heroes = {each.id: each for each in (who, *map(referee.find, self.company))}
        for hero in heroes.values():
            require_free(referee, hero, for_a_challenge=not self.advantage)
        title = self.title or f"Scene {len(referee.fight.titles) + 1}"
        scene = Scene(id=new_id(title, referee.fight.titles), title=title)
        scene = scene if self.advantage else _drawn(referee, scene)
        referee.record(SceneOpened(scene=scene, heroes=tuple(heroes)))
        return self.but(company=tuple(heroes)[1:])

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        who = referee.acting
        scene = referee.scene_of(who)
        if not (scene and scene.is_challenge):
            yield Offer(cls(), f"{who.name} opens a challenge scene")
        if not scene:
            yield Offer(cls(advantage=True), f"{who.name} opens an advantage scene")


def _drawn(referee: ChallengeReferee, scene: Scene) -> Scene:
    game = referee.game
    draw = game.dice.fate(SCENE, Purpose.DIFFICULTY, faces=True)
    symbols = draw if draw.card else game.dice.symbols(SCENE, Purpose.DIFFICULTY)
    rows = reversed(list(game.book.all(SkillRow).values()))
    if not (row := next((each for each in rows if each.faces == draw.faces[:3]), None)):
        raise Refused(f"The pack leaves the table of challenges with no row for {draw.faces[:3]}.")
    return scene.but(
        difficulty=referee.difficulty + draw.value,
        skills=getattr(row, referee.fight.stakes.conflict),
        suns=symbols.suns,
        moons=symbols.moons,
        complicable=True,
    )


class Join(
    Acting[ChallengeReferee], words="challenge join", example="challenge join ford --as wren"
):
    """Join an open scene, just before acting."""

    takes_the_action = False

    scene: Annotated[str, Argument(Takes.SCENE, "Its title.")]

    def run(self, referee: ChallengeReferee) -> Self:
        who = referee.acting
        scenes = referee.fight.scenes
        scene = scenes[match(self.scene, ((id, s.title) for id, s in scenes.items()), "open scene")]
        require_free(referee, who, for_a_challenge=scene.is_challenge)
        referee.record(Moved(who=who.id, zone=scene.id))
        return self.but(scene=scene.id)

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        who = referee.acting
        for scene in () if who.zone else referee.fight.scenes.values():
            yield Offer(cls(scene=scene.id), f"{who.name} joins {scene.title}")


class Leave(NewAction[ChallengeReferee], words="challenge leave", example="challenge leave wren"):
    """Walk out of an advantage scene."""

    who: Annotated[str, Argument(Takes.WHO, "The hero.")]

    def run(self, referee: ChallengeReferee) -> Self:
        who = referee.find(self.who)
        scene = referee.scene_of(who)
        if scene is None or scene.is_challenge:
            raise Refused("Only an advantage scene can be left. A challenge holds its heroes.")
        referee.record(Moved(who=who.id, zone=""))
        return self.but(who=who.id)

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        for who in referee.fight.standing():
            if (scene := referee.scene_of(who)) and not scene.is_challenge:
                yield Offer(cls(who=who.id), f"{who.name} leaves {scene.title}")


class Complicate(
    NewAction[ChallengeReferee], words="challenge complicate", example="challenge complicate mira"
):
    """The Autarch stakes a fate point on a hero's aspect, before anyone acts in their scene.

    Accepted, the hero gains the point and the scene gains suns and moons.
    """

    who: Annotated[str, Argument(Takes.WHO, "The hero whose aspect is cited.")]
    refuse: Annotated[bool, Switch("The hero pays a fate point to refuse.")] = False

    def run(self, referee: ChallengeReferee) -> Self:
        who = referee.find(self.who)
        scene = referee.scene_of(who)
        if not (scene and scene.is_challenge):
            raise Refused(f"{who.name} is in no challenge scene.")
        if not scene.complicable:
            raise Refused("A challenge scene takes one complication, before anyone acts in it.")
        referee.give_points(None, -1)
        referee.give_points(who, -1 if self.refuse else 1)
        if not self.refuse:
            draw = referee.game.dice.symbols(SCENE, Purpose.DIFFICULTY)
            scene = scene.but(suns=scene.suns + draw.suns, moons=scene.moons + draw.moons)
        how = f"{who.name} {'refuses' if self.refuse else 'accepts'} a complication"
        referee.record(SceneChanged(scene=scene.but(complicable=False), how=how))
        return self.but(who=who.id)

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        fight = referee.fight
        for scene in fight.scenes.values() if fight.autarch_points else ():
            for who in fight.in_zone(scene.id)[:1] if scene.complicable else ():
                yield Offer(cls(who=who.id), f"{who.name} accepts a complication, and a fate point")
                if fight.points_of(who):
                    yield Offer(cls(who=who.id, refuse=True), f"{who.name} pays to refuse one")


class Resolve(
    Checking[ChallengeReferee], words="challenge resolve", example="challenge resolve --ok"
):
    """Try to resolve the hero's challenge scene: its moons first, then its difficulty."""

    skill: Annotated[Skill | None, Option(Takes.SKILL, "By default, the best allowed.")] = None

    def run(self, referee: ChallengeReferee) -> Self:
        who = referee.acting
        scene = referee.scene_of(who)
        if not (scene and scene.is_challenge):
            raise Refused(f"{who.name} is in no challenge scene.", instead=OpenScene())
        skill = self.skill or max(scene.skills, key=who.rank)
        if skill not in scene.skills:
            raise Refused(f"{scene.title} takes {either(each.label for each in scene.skills)}.")
        doing = taking_on(scene.title, scene.moons)
        attempt = Attempt(who, skill)
        open_check(
            referee,
            SCENE,
            Action.OVERCOME,
            doing,
            attempt,
            scene.opposition,
            self,
            about=(scene.id,),
        )
        return self.but(skill=skill)

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        who = referee.acting
        if (scene := referee.scene_of(who)) and scene.is_challenge:
            skill = max(scene.skills, key=who.rank)
            terms = f"{skill.label} {signed(who.rank(skill))} against {scene.opposition}"
            yield Offer(cls(skill=skill), f"{who.name} takes on {scene.title}: {terms}")


def resolve_scene(referee: ChallengeReferee, settled: Settled) -> None:
    scene = referee.fight.scenes[settled.check.about[0]]
    present = referee.fight.in_zone(scene.id)
    if not settled.succeeded:
        referee.close_scene(scene.id, Ending.FAILED)
        make_aspect(
            referee, f"Setback at {scene.title}", Scope.MISSION, Side.AUTARCH, SETBACK_INVOKES
        )
    elif scene.moons:
        referee.record(SceneChanged(scene=scene.but(moons=0), how="The moons are cleared"))
    else:
        referee.close_scene(scene.id, Ending.COMPLETED)
    burn_in_the_sun(referee, settled.check.actor.who, scene.suns, present)
