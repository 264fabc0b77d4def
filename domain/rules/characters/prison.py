"""Heroes in prison, and breaking them out."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.english import possessive, signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.model.characters.hero import (
    BreakTried,
    Captivity,
    Hero,
    Status,
    StatusChanged,
)
from warlog.domain.model.fate.terms import Conflict, Skill
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import DrawMode, Drawn
from warlog.domain.model.world import World
from warlog.domain.rules.campaign.rulings import Bonus, Why, ruling
from warlog.domain.rules.characters.availability import available_heroes, occupy, why_not_go
from warlog.domain.rules.characters.roster import active_heroes, names_of
from warlog.domain.rules.commands import GameCommand, Offer, Rolling


def imprison(hero: Hero, captor: str, difficulty: int, cause: str) -> None:
    """A faction's prison is as hard as its infiltration. Any other has this difficulty."""
    captivity = Captivity(captor=captor, difficulty=0 if captor else difficulty)
    hero.record(StatusChanged(status=Status.CAPTIVE, cause=cause, captivity=captivity))


def prison_difficulty(world: World, captivity: Captivity) -> int:
    captor = world.factions.get(captivity.captor)
    return captor.difficulty(Conflict.INFILTRATION) if captor else captivity.difficulty


class Rescue(Rolling, GameCommand, words="hero rescue", example="hero rescue wren tam"):
    """Try a prison break during upkeep. Win or lose, the team misses the mission."""

    open_to = Opening(Giver.ANY_PLAYER, "captive team dice")

    captive: Annotated[str, Argument(Takes.HERO, "The captive.")]
    team: Annotated[tuple[str, ...], Argument(Takes.HERO, "Who goes.")]
    bonus: Bonus = 0
    why: Why = None

    def run(self, game: Game) -> "Rescue":
        world = game.world
        season = game.campaign.date.number
        captive = find(self.captive, world.heroes, "hero")
        if captive.captivity is None:
            raise Refused(f"{captive.name} is not in prison.")
        if captive.break_tried_in == season:
            raise Refused(f"There has already been an attempt to free {captive.name} this season.")
        team = [find(name, world.heroes, "hero") for name in self.team]
        if not team:
            raise Refused("A prison break needs at least one hero.")
        for hero in team:
            if reason := why_not_go(world, hero):
                raise Refused(reason)
            occupy(hero, season, busy=True)
        against = prison_difficulty(world, captive.captivity)
        attempt = _attempt(game, team, against, ruling(game.campaign, self.bonus, self.why))
        captive.record(attempt)
        if attempt.total >= attempt.against:
            captive.record(StatusChanged(status=Status.FREE, cause="A prison break"))
        return self.but(captive=captive.id, team=attempt.team)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field == "captive":
            return names_of(hero for hero in game.world.heroes.values() if hero.captivity)
        if field == "team":
            team = available_heroes(game.world)
            return {hero.id: f"{hero.name} (Thievery {signed(_thievery(hero))})" for hero in team}
        return None

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        world = game.world
        thief = max(available_heroes(world), key=_thievery, default=None)
        if thief is None:
            return
        for hero in active_heroes(world):
            if hero.captivity and hero.break_tried_in != game.campaign.date.number:
                against = prison_difficulty(world, hero.captivity)
                summary = f"Break {hero.name} out of prison: Thievery against {against}"
                yield Offer(cls(captive=hero.id, team=(thief.id,)), summary, asks=True)


def _thievery(hero: Hero) -> int:
    return hero.rank(Skill.THIEVERY)


def _attempt(
    game: Game, team: list[Hero], against: int, ruled: list[tuple[str, int]]
) -> BreakTried:
    """The best thief rolls, and each other who has any Thievery adds 1."""
    leader, *others = sorted(team, key=_thievery, reverse=True)
    modifiers = [("Thievery", _thievery(leader)), *ruled]
    modifiers += [(hero.name, 1) for hero in others if _thievery(hero) > 0]
    skill = sum(amount for _, amount in modifiers)

    def draw() -> int:
        reason = f"{possessive(leader.name)} Thievery, for the rescue"
        return game.dice.fate(leader.id, Purpose.CHECK, reason=reason).value

    development, mode = game.stronghold.best_draw(Drawn.THIEVERY) or ("", None)
    draws = [draw() for _ in range(mode.draws)] if mode else [draw()]
    kept = max(draws)
    if mode is DrawMode.REDRAW and kept + skill < against:
        kept = draw()
        draws.append(kept)
    if len(draws) > 1:
        modifiers.append((development, 0))
    return BreakTried(
        season=game.campaign.date.number,
        team=tuple(hero.id for hero in team),
        draws=tuple(draws),
        modifiers=tuple(modifiers),
        total=kept + skill,
        against=against,
    )
