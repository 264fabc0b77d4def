"""The figures of a Fate fight that are no character's: turns, zones, aspects and the check."""

from collections.abc import Mapping

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import spelling
from warlog.domain.fate.aspects import make_aspect, remove_aspect
from warlog.domain.fate.checks.agenda import proceed
from warlog.domain.fate.checks.changes import change_effort
from warlog.domain.fate.events import FightRuled, OrderSet, TurnBegan
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.rulings.presence import finish_the_action
from warlog.domain.fate.state import Fight
from warlog.domain.fate.zones import Zone
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Check, Effort
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.figures import Figure, Group, Parser
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import number, one_of, optional, several, short_text
from warlog.domain.rules.missions.harm import BY_RULING
from warlog.domain.rules.missions.manifest import manifest_of

_LOWEST_TOTAL = -99


def _fight_in(world: World) -> Fight | None:
    return world.encounter if isinstance(world.encounter, Fight) else None


def _the_fight(world: World) -> Mapping[str, Fight]:
    fight = _fight_in(world)
    return {"": fight} if fight else {}


def _one_with_turns(game: Game, typed: object) -> str:
    referee: Referee = referee_of(game)
    who = referee.find(str(typed))
    if who.id not in [each.id for each in referee.order()]:
        raise Refused(f"{who.name} takes no turns.")
    return who.id


def _require_turns(referee: Referee) -> None:
    fight = referee.fight
    if fight.turn is None:
        # An earlier change of the same ruling may have completed the set-up.
        proceed(referee)
    if fight.over:
        raise Refused("Settling the open action ends the fight.")
    if referee.is_paused() or fight.turn is None:
        raise Refused(f"It is nobody's turn yet. {manifest_of(fight.kind).due(fight)}")


def _set_turn(game: Game, fight: Fight, id: str) -> None:
    """They have a whole turn, even a second. One who is cut short before acting comes next."""
    referee: Referee = referee_of(game)
    finish_the_action(referee)
    _require_turns(referee)
    current = referee.turn
    is_cut_short = current.who != id and not (current.acted or referee.acting.out)
    referee.record(TurnBegan(who=id, ahead_of=current.who if is_cut_short else ""))


def _set_waiting(game: Game, fight: Fight, ids: list[str]) -> None:
    _require_turns(referee_of(game))
    fight.record(OrderSet(order=tuple(ids), anew=False))


def _set_exchange(game: Game, fight: Fight, exchange: int) -> None:
    if not fight.exchange or fight.setting_up:
        raise Refused("The first exchange begins when the set-up is complete.")
    fight.record(FightRuled(exchange=exchange))


def _set_aspects(game: Game, fight: Fight, names: list[str]) -> None:
    """A new one is a minor aspect of the Stronghold's, and has no free invoke yet."""
    referee: Referee = referee_of(game)
    wanted = {spelling(name): name for name in names}
    held = {spelling(aspect.name) for aspect in fight.aspects.values()}
    for aspect in list(fight.aspects.values()):
        if spelling(aspect.name) in wanted:
            continue
        if aspect.scope is Scope.CONSEQUENCE:
            how = f"Set {aspect.on}.consequences.SLOT=none"
            raise Refused(f'"{aspect.name}" is a consequence. {how} to clear it.')
        remove_aspect(referee, aspect)
    for spelt, name in wanted.items():
        if spelt not in held:
            make_aspect(referee, name, Scope.MINOR, Side.STRONGHOLD, invokes=0)


FIGHT: Group[Fight] = Group(
    name="encounter",
    subjects=_the_fight,
    figures=(
        Figure("exchange", parse=number(1), read=lambda fight: fight.exchange, write=_set_exchange),
        Figure(
            "turn",
            parse=_one_with_turns,
            read=lambda fight: fight.actor,
            write=_set_turn,
            restarts=True,
        ),
        Figure(
            "waiting",
            words="order of those still to act",
            parse=several(_one_with_turns),
            read=lambda fight: list(fight.waiting),
            write=_set_waiting,
        ),
        Figure(
            "autarch_fate_points",
            words="Autarch's fate points",
            parse=number(),
            read=lambda fight: fight.autarch_points,
            write=lambda game, fight, points: fight.record(FightRuled(autarch_points=points)),
        ),
        Figure(
            "aspects",
            self_telling=True,
            parse=several(short_text),
            read=lambda fight: [aspect.name for aspect in fight.aspects.values()],
            write=_set_aspects,
        ),
    ),
)


def _zones(world: World) -> Mapping[str, Zone]:
    fight = _fight_in(world)
    return fight.zones if fight else {}


def _set_zone_name(game: Game, zone: Zone, name: str | None) -> None:
    referee_of(game).record(FightRuled(zone=zone.but(name=name or "")))


def _set_obstacles(game: Game, zone: Zone, obstacles: list[str]) -> None:
    referee_of(game).record(FightRuled(zone=zone.but(obstacles=tuple(obstacles))))


ZONES: Group[Zone] = Group(
    name="encounter.zones",
    noun="zone",
    subjects=_zones,
    figures=(
        Figure(
            "name", parse=optional(short_text), read=lambda zone: zone.name, write=_set_zone_name
        ),
        Figure(
            "obstacles",
            parse=several(short_text, repeats=True),
            read=lambda zone: list(zone.obstacles),
            write=_set_obstacles,
        ),
    ),
)


def _aspects(world: World) -> Mapping[str, Aspect]:
    fight = _fight_in(world)
    return fight.aspects if fight else {}


def _of_an_aspect(name: str, parse: Parser) -> Figure[Aspect]:
    def write(game: Game, aspect: Aspect, value: object) -> None:
        if name == "name" and aspect.scope is Scope.CONSEQUENCE:
            raise Refused(f"It is a consequence. Set {aspect.on}.consequences.SLOT to reword it.")
        referee_of(game).record(FightRuled(aspect=aspect.but(**{name: value})))

    return Figure(name, parse=parse, read=lambda aspect: getattr(aspect, name), write=write)


def _set_bearer(game: Game, aspect: Aspect, typed: str | None) -> None:
    """A character, or else a place."""
    referee: Referee = referee_of(game)
    if aspect.scope in (Scope.CONSEQUENCE, Scope.SCENE):
        raise Refused(f"A {aspect.scope} aspect stays where it is.")
    on = ""
    if typed:
        try:
            on = referee.find(typed).id
        except Refused:
            on = referee.find_place(typed)
    referee.record(FightRuled(aspect=aspect.but(on=on)))


ASPECTS: Group[Aspect] = Group(
    name="encounter.aspects",
    noun="aspect of the fight",
    subjects=_aspects,
    figures=(
        _of_an_aspect("name", short_text),
        _of_an_aspect("side", one_of(Side, "side")),
        _of_an_aspect("invokes", number()),
        Figure(
            "on",
            words="place",
            parse=optional(short_text),
            read=lambda aspect: aspect.on or None,
            write=_set_bearer,
        ),
    ),
)


def _open_check(world: World) -> Mapping[str, Check]:
    fight = _fight_in(world)
    return {"": fight.check} if fight and fight.check else {}


def _bring_to(game: Game, effort: Effort, total: int) -> None:
    if total != effort.total:
        ruled = effort.plus(BY_RULING, total - effort.total)
        change_effort(referee_of(game), ruled, f"has a total of {total}, as the table rules")


CHECK: Group[Check] = Group(
    name="encounter.check",
    subjects=_open_check,
    figures=(
        Figure(
            "total",
            self_telling=True,
            parse=number(_LOWEST_TOTAL),
            read=lambda check: check.actor.total,
            write=lambda game, check, total: _bring_to(game, check.actor, total),
        ),
        Figure(
            "against",
            self_telling=True,
            parse=number(_LOWEST_TOTAL),
            read=lambda check: check.opposition.total,
            write=lambda game, check, total: _bring_to(game, check.opposition, total),
        ),
    ),
)
