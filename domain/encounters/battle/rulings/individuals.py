"""The figures of an individual that change in play: its harm, place, cards and guard."""

from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.limits import at_most
from warlog.domain.encounters.battle.events.rulings import Restated
from warlog.domain.encounters.battle.events.unmapped import Felled
from warlog.domain.encounters.battle.mechanics.aliases import is_in_view, unveil, veil
from warlog.domain.encounters.battle.mechanics.cards import HIGHEST_CARD, cards_needed
from warlog.domain.encounters.battle.mechanics.flight import meet_fate
from warlog.domain.encounters.battle.mechanics.movement import walk
from warlog.domain.encounters.battle.mechanics.presence import (
    bring_back,
    leave_the_sequels,
    require_a_map,
    send_away,
)
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.figures import MOST_DECOYS
from warlog.domain.encounters.battle.pieces.individual import Fate, Individual, Side
from warlog.domain.encounters.battle.rulings.profiles import is_unseen, known_individuals
from warlog.domain.encounters.battle.setup.arriving import lurk, stand
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.figures import Figure, Group, Parser
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.parsers import flag, number, one_of, optional, several
from warlog.domain.rules.missions.latecomers import lost_to_the_fight
from warlog.domain.rules.missions.manifest import running


def _any_area(game: Game, typed: object) -> Area:
    return Area.parse(str(typed))


def _plain(name: str, parse: Parser) -> Figure[Individual]:
    def write(game: Game, who: Individual, value: object) -> None:
        running(game, Battle).record(Restated(who=who.id).but(**{name: value}))

    return Figure(
        name, concealed=is_unseen, parse=parse, read=lambda who: getattr(who, name), write=write
    )


def _require_free(game: Game, who: Individual) -> None:
    if status := lost_to_the_fight(game.world, who.profile.character):
        raise Refused(f"{who.name} is {status}. Set {who.id}.status=free first.")


def _set_markers(game: Game, who: Individual, markers: int) -> None:
    battle = running(game, Battle)
    if markers > who.profile.out_at:
        raise Refused(f"{who.name} is out at {counted(who.profile.out_at, 'marker')}.")
    battle.record(Restated(who=who.id, markers=markers))


def _set_out(game: Game, who: Individual, out: bool) -> None:
    """One who gets up again is one marker short of being out."""
    battle = running(game, Battle)
    if out and not who.out:
        battle.record(Felled(who=(who.id,)))
        _set_markers(game, who, who.profile.out_at)
    elif who.out and not out:
        _require_free(game, who)
        _set_markers(game, who, who.profile.out_at - 1)
        bring_back(battle, who)


def _set_fate(game: Game, who: Individual, fate: Fate | None) -> None:
    battle = running(game, Battle)
    if fate is who.fate:
        return
    _require_free(game, who)
    if fate is None:
        bring_back(battle, who)
    elif fate is Fate.DISMISSED:
        send_away(battle, who)
    else:
        meet_fate(battle, [who], fate)
        leave_the_sequels(battle, who)


def _bring_to_the_zone(game: Game, who: Individual) -> Battle:
    """To be given a place is to come back from flight, or to come up from the reserve."""
    battle = running(game, Battle)
    require_a_map(battle)
    _require_free(game, who)
    if who.out:
        raise Refused(f"{who.name} is out. Set {who.id}.out=no first.")
    if who.lost:
        raise Refused(f"{who.name} is no longer in the battle. Set {who.id}.fate=none first.")
    if who not in battle.fighting():
        bring_back(battle, who, to_this_fight=True)
    return battle


def _set_area(game: Game, who: Individual, area: Area | None) -> None:
    if area is None:
        raise Refused(f"Set {who.id}.decoys to hide {who.name}, or use `battle dismiss {who.id}`.")
    stand(_bring_to_the_zone(game, who), who, area)


def _set_decoys(game: Game, who: Individual, decoys: list[Area]) -> None:
    if not decoys:
        raise Refused(f"Set {who.id}.area to reveal {who.name}, or use `battle dismiss {who.id}`.")
    at_most(MOST_DECOYS, len(decoys), "decoys")
    lurk(_bring_to_the_zone(game, who), who, decoys)


def _set_facing(game: Game, who: Individual, facing: Facing) -> None:
    if not who.area:
        raise Refused(f"{who.name} does not stand in the open. Set {who.id}.area first.")
    walk(running(game, Battle), who, path=(), facing=facing)


def _set_hand(game: Game, who: Individual, cards: list[int]) -> None:
    battle = running(game, Battle)
    if not (battle.fight.on_the_map and who.places):
        raise Refused(f"{who.name} is not playing cards now.")
    needed = cards_needed(battle, who)
    if len(cards) < needed:
        raise Refused(f"{who.name} needs {counted(needed, 'card')} for the rest of the exchange.")
    battle.record(Restated(who=who.id, hand=tuple(sorted(cards, reverse=True))))


def _set_unseen(game: Game, who: Individual, unseen: bool) -> None:
    battle = running(game, Battle)
    if unseen and is_in_view(battle, who):
        raise Refused(f"The players can see {who.name}. Only a hidden enemy can be unseen.")
    if unseen:
        veil(battle, [who])
    elif who.alias:
        unveil(battle, who)


INDIVIDUALS: Group[Individual] = Group(
    name="encounter.individuals",
    noun="individual",
    subjects=known_individuals,
    figures=(
        _plain("hits", number()),
        Figure(
            "markers",
            concealed=is_unseen,
            parse=number(),
            read=lambda who: who.markers,
            write=_set_markers,
        ),
        Figure(
            "out",
            self_telling=True,
            concealed=is_unseen,
            parse=flag,
            read=lambda who: who.out,
            write=_set_out,
        ),
        Figure(
            "fate",
            self_telling=True,
            concealed=is_unseen,
            parse=optional(one_of(Fate, "fate")),
            read=lambda who: who.fate,
            write=_set_fate,
        ),
        Figure(
            "area",
            on_the_board=True,
            self_telling=True,
            concealed=is_unseen,
            parse=optional(_any_area),
            read=lambda who: str(who.area) if who.area else None,
            write=_set_area,
        ),
        Figure(
            "facing",
            self_telling=True,
            parse=one_of(Facing, "facing"),
            read=lambda who: who.facing if who.area else None,
            write=_set_facing,
        ),
        Figure(
            "decoys",
            on_the_board=True,
            self_telling=True,
            concealed=is_unseen,
            parse=several(_any_area, repeats=True),
            read=lambda who: [str(area) for area in who.decoys],
            write=_set_decoys,
        ),
        Figure(
            "hand",
            concealed=lambda who: who.side is Side.ENEMY,
            parse=several(number(1, HIGHEST_CARD)),
            read=lambda who: list(who.hand),
            write=_set_hand,
        ),
        _plain("guard", flag),
        _plain("defences", number()),
        _plain("fend", flag),
        Figure(
            "unseen",
            self_telling=True,
            concealed=is_unseen,
            parse=flag,
            read=is_unseen,
            write=_set_unseen,
        ),
    ),
)
