"""Heroes in prison, and breaking them out."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.model.characters.hero import (
    BreakTried,
    Captivity,
    Hero,
    SeasonsMarked,
    Status,
    StatusChanged,
)
from warlog.domain.model.fate.terms import Conflict, Skill
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import DrawMode, Drawn
from warlog.domain.model.world import World
from warlog.domain.rules.campaign.rulings import Bonus, Why, ruling
from warlog.domain.rules.commands import GameCommand, Offer, Rolling


def imprison(hero: Hero, captor: str, difficulty: int, cause: str) -> None:
    captivity = Captivity(captor=captor, difficulty=0 if captor else difficulty)
    hero.record(StatusChanged(status=Status.CAPTIVE, cause=cause, captivity=captivity))


def occupy(hero: Hero, season: int, *, busy: bool = False, lost: bool = False) -> None:
    """A `busy` hero misses the season's mission. A `lost` season is not downtime."""
    lost_seasons = (*hero.lost_seasons, season) if lost else tuple(hero.lost_seasons)
    busy_in = season if busy else hero.busy_in
    hero.record(
        SeasonsMarked(last_mission=hero.last_mission, lost_seasons=lost_seasons, busy_in=busy_in)
    )


def why_not_going(world: World, hero: Hero) -> str | None:
    if hero.status is not Status.FREE:
        return f"{hero.name} is {'dead' if hero.status is Status.DEAD else 'in prison'}."
    if hero.busy_in == world.campaign.date.number:
        return f"{hero.name} is spending this season on a prison break or a binding."
    return None


def available_heroes(world: World) -> list[Hero]:
    return [hero for hero in world.heroes.values() if not why_not_going(world, hero)]


def prison_difficulty(world: World, captivity: Captivity) -> int:
    captor = world.factions.get(captivity.captor)
    return captor.difficulty(Conflict.INFILTRATION) if captor else captivity.difficulty


class Rescue(Rolling, GameCommand, words="hero rescue", example="hero rescue wren tam"):
    """Try a prison break during upkeep. Win or lose, the team misses the mission."""

    captive: Annotated[str, Argument(Takes.HERO, "The captive.")]
    team: Annotated[tuple[str, ...], Argument(Takes.HERO, "Who goes.")]
    bonus: Bonus = 0
    why: Why = None

    def run(self, game: Game) -> "Rescue":
        world, season = game.world, game.campaign.date.number
        captive = find(self.captive, world.heroes, "hero")
        if captive.captivity is None:
            raise Refused(f"{captive.name} is not in prison.")
        if captive.break_tried_in == season:
            raise Refused(f"There has already been an attempt to free {captive.name} this season.")
        team = [find(name, world.heroes, "hero") for name in self.team]
        if not team:
            raise Refused("A prison break needs at least one hero.")
        for hero in team:
            if reason := why_not_going(world, hero):
                raise Refused(reason)
            occupy(hero, season, busy=True)
        attempt = _attempt(
            game,
            team,
            prison_difficulty(world, captive.captivity),
            ruling(game.campaign, self.bonus, self.why),
        )
        captive.record(attempt)
        if attempt.total >= attempt.against:
            captive.record(StatusChanged(status=Status.FREE, cause="A prison break"))
        return self.but(captive=captive.id, team=attempt.team)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        world = game.world
        thief = max(available_heroes(world), key=lambda h: h.rank(Skill.THIEVERY), default=None)
        for hero in world.heroes.values():
            if thief and hero.captivity and hero.break_tried_in != game.campaign.date.number:
                against = prison_difficulty(world, hero.captivity)
                summary = f"Break {hero.name} out of prison: Thievery against {against}"
                yield Offer(cls(captive=hero.id, team=(thief.id,)), summary)


def _attempt(
    game: Game, team: list[Hero], against: int, ruled: list[tuple[str, int]]
) -> BreakTried:
    leader, *others = sorted(team, key=lambda hero: -hero.rank(Skill.THIEVERY))
    modifiers = [("Thievery", leader.rank(Skill.THIEVERY)), *ruled]
    modifiers += [(hero.name, 1) for hero in others if hero.rank(Skill.THIEVERY) >= 1]
    skill = sum(amount for _, amount in modifiers)
    source, mode = game.stronghold.best_draw(Drawn.THIEVERY) or ("", None)
    draws = [
        game.dice.fate(leader.id, Purpose.CHECK).value for _ in range(mode.draws if mode else 1)
    ]
    kept = max(draws)
    if mode is DrawMode.REDRAW and kept + skill < against:
        draws.append(kept := game.dice.fate(leader.id, Purpose.CHECK).value)
    if len(draws) > 1:
        modifiers.append((source, 0))
    return BreakTried(
        season=game.campaign.date.number,
        team=tuple(hero.id for hero in team),
        draws=tuple(draws),
        modifiers=tuple(modifiers),
        total=kept + skill,
        against=against,
    )
