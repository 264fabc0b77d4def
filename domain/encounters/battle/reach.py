"""What can be done on a battle's board."""

from collections.abc import Iterator

from warlog.domain.core.english import counted, listed, possessive
from warlog.domain.encounters.battle.actions.attack import Attack, Charge
from warlog.domain.encounters.battle.actions.hide import Hide
from warlog.domain.encounters.battle.actions.move import Hustle, Leave, Move, half_speed
from warlog.domain.encounters.battle.actions.reveal import Discard, Reveal
from warlog.domain.encounters.battle.actions.snaps import Crouch, Face, Fend
from warlog.domain.encounters.battle.actions.watch import Watch
from warlog.domain.encounters.battle.mechanics.aiming import best_charges, legal_attacks
from warlog.domain.encounters.battle.mechanics.movement import paths_for
from warlog.domain.encounters.battle.mechanics.paths import adjacent_floor
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.setup.placing import (
    Place,
    is_ambusher,
    must_wait,
    open_areas,
)
from warlog.domain.encounters.battle.state import Battle, Stage
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.reach import Reach, Reaches, Spot


def _movers(game: Game, battle: Battle) -> list[str]:
    """Decoys are not picked up, since a click on one asks what is to be done with it."""
    if battle.stage is Stage.SET_UP and battle.terms.kind.mapped:
        ready = [who for who in battle.fighting() if not (who.masked or must_wait(battle, who))]
        return [who.id for who in sorted(ready, key=lambda who: bool(who.places))]
    if battle.stage in (Stage.TURN, Stage.WATCH) and battle.acting.area:
        return [battle.acting.id]
    return []


def _of(game: Game, battle: Battle, mover: str | None) -> Iterator[Reach]:
    """Nothing can be said of an unseen enemy in the players' game, where its figures are blank."""
    match battle.stage:
        case Stage.SET_UP if mover:
            yield from _placings(battle, battle.roster[mover])
        case Stage.SPOTTED:
            yield from _sightings(battle)
        case Stage.WATCH if mover and not battle.acting.masked:
            yield from _watches(battle, battle.acting)
        case Stage.TURN if not battle.acting.masked:
            who = battle.acting
            yield from _blows(battle, who)
            yield from _moves(battle, who)
            yield from _decoys(battle, who)
            yield from _on_the_spot(game, battle, who)


def _placings(battle: Battle, who: Individual) -> Iterator[Reach]:
    has_decoys = is_ambusher(battle, who) and who.profile.decoys > 1
    what = f"{possessive(who.name)} first decoy" if has_decoys else who.name
    for area in open_areas(battle, who):
        offer = Offer(Place(who=who.id, areas=(area,)), f"Place {what} at {area}", asks=has_decoys)
        yield Reach(Spot.PLACE, str(area), offer, is_sure=True)


def _sightings(battle: Battle) -> Iterator[Reach]:
    for sighting in battle.fight.spotted:
        who = battle.roster[sighting.who]
        area = sighting.area
        discard = Discard(area=area, who=who.id)
        offer = Offer(discard, f"{who.name} gives up the decoy at {area}")
        yield Reach(Spot.TOKEN, who.token_at(area), offer)
        yield _reveal(who, area)


def _reveal(who: Individual, area: Area) -> Reach:
    offer = Offer(Reveal(area=area, who=who.id), f"Reveal {who.name} at {area}")
    return Reach(Spot.TOKEN, who.token_at(area), offer)


def _watches(battle: Battle, who: Individual) -> Iterator[Reach]:
    assert who.area
    offer = Offer(Watch(to=str(who.area)), f"{who.name} keeps watch, and stays")
    yield Reach(Spot.TOKEN, who.id, offer)
    for area in adjacent_floor(battle.zone, who.area):
        offer = Offer(Watch(to=str(area)), f"{who.name} keeps watch, to step to {area}")
        yield Reach(Spot.PLACE, str(area), offer, cost="1")


def _blows(battle: Battle, who: Individual) -> Iterator[Reach]:
    if not (battle.turn.action and who.area):
        return
    for plan in legal_attacks(battle, who, who.area, who.facing):
        attack = Attack(target=plan.target.id, weapon=plan.weapon.id)
        offer = Offer(attack, f"{who.name} attacks {plan.target.name} with {plan.weapon.name}")
        yield Reach(Spot.TOKEN, plan.target.id, offer, is_sure=True)
    for plan in best_charges(battle, who, who.area):
        charge = Charge(target=plan.target.id, to=(plan.area,), weapon=plan.weapon.id)
        how = f"with {plan.weapon.name}, ending at {plan.area} with no guard"
        offer = Offer(charge, f"{who.name} charges {plan.target.name} {how}")
        yield Reach(Spot.TOKEN, plan.target.id, offer, is_sure=True)


def _moves(battle: Battle, who: Individual) -> Iterator[Reach]:
    """Of the figure, or of any one decoy."""
    for start in dict.fromkeys(who.places):
        what = "" if who.area else f" only the decoy at {start}"
        for area, path in paths_for(battle, who, start).items():
            if not 0 < len(path) <= who.profile.speed:
                continue
            stops = _stops(who, start, area)
            way = f"{what} to {area}, {counted(len(path), 'step')}"
            offers = []
            if battle.turn.action:
                offers.append(Offer(Move(to=stops), f"{who.name} moves{way}"))
            if battle.turn.snap and len(path) <= half_speed(who):
                offers.append(Offer(Hustle(to=stops), f"Snap: {who.name} tries to hustle{way}"))
            for offer in offers:
                yield Reach(Spot.PLACE, str(area), offer, cost=str(len(path)), is_sure=True)


def _stops(who: Individual, start: Area, end: Area) -> tuple[str, ...]:
    """One for each of its places, of which all but one stay as they are."""
    places = list(who.places)
    places[places.index(start)] = end
    return tuple(map(str, places))


def _decoys(battle: Battle, who: Individual) -> Iterator[Reach]:
    for area in dict.fromkeys(who.decoys):
        yield _reveal(who, area)
    if len(who.decoys) > 1 and battle.turn.action:
        offer = Offer(Move(to=()), f"Move the decoys at {listed(who.decoys)} together", asks=True)
        yield Reach(Spot.TOKEN, who.id, offer, is_sure=True)


def _on_the_spot(game: Game, battle: Battle, who: Individual) -> Iterator[Reach]:
    """What it can do with no place or target to pick."""
    offers = [offer for each in (Fend, Crouch, Hide, Leave) for offer in each.offers(game, battle)]
    if battle.turn.snap and who.area:
        others = [facing for facing in Facing if facing is not who.facing]
        offers += [Offer(Face(facing=facing), f"Snap: face {facing.name}") for facing in others]
    for offer in offers:
        yield Reach(Spot.TOKEN, who.id, offer, is_sure=True)


REACHES = Reaches[Battle](movers=_movers, of=_of)
