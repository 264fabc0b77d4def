"""Setting a fight up step by step."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.events import Event
from warlog.domain.core.limits import COUNT
from warlog.domain.core.names import called, choose, slug, spelling
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Count, Name, Text
from warlog.domain.encounters.battle.decoys import look_about
from warlog.domain.encounters.battle.enlisting import Muster, known_figures
from warlog.domain.encounters.battle.individual import Side
from warlog.domain.encounters.battle.order import Faces, Order
from warlog.domain.encounters.battle.placing import (
    open_areas,
    place,
    place_the_rest,
    require_room,
    unplaced,
)
from warlog.domain.encounters.battle.plan import Doom, Kind, Plan, Stunt
from warlog.domain.encounters.battle.rounds import FightBegan, deal
from warlog.domain.encounters.battle.scenario import Recruit, checked, plan_from
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.zone import CENTRE, Area, Ground, Tile
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer, Rolling

FIGURES = (
    *("fight", "operate", "move", "strength", "sneak", "study"),
    *("speed", "sight", "out_at", "decoys", "defences", "markers"),
)
_PLACING = ("kind", "aggressor", "advantage", "band_tiles", "enemy_tiles")


class PlanChanged(Event[Battle], name="battle.plan-changed"):
    plan: Plan
    lifted: tuple[str, ...] = ()
    """Those who must be placed again."""

    def apply(self, battle: Battle) -> None:
        battle.fight.plan = self.plan
        for id in self.lifted:
            battle.roster[id].lift()


class Terms(Rolling):
    """A command that states some of a fight's terms."""

    kind: Annotated[
        Kind | None, Option(Takes.VALUE, "How it is fought. Default: a clash.", metavar="KIND")
    ] = None
    aggressor: Annotated[
        Side | None, Option(Takes.SIDE, "Who lies hidden, or presses a clash.")
    ] = None
    advantage: Annotated[Side | None, Option(Takes.SIDE, "Who has it, if not the aggressor.")] = (
        None
    )
    stronger: Annotated[Side | None, Option(Takes.SIDE, "For one check or a complication.")] = None
    band_tiles: Annotated[
        tuple[Tile, ...],
        Option(Takes.VALUE, "The tiles where the band may start.", metavar="NW,N,...", commas=True),
    ] = ()
    enemy_tiles: Annotated[
        tuple[Tile, ...],
        Option(
            Takes.VALUE, "The tiles where the enemy may start.", metavar="NW,N,...", commas=True
        ),
    ] = ()
    escape: Annotated[
        tuple[Tile, ...],
        Option(
            Takes.VALUE, "The tiles that lead out of a massacre.", metavar="NW,N,...", commas=True
        ),
    ] = ()
    limit: Annotated[
        Count | None, Option(Takes.NUMBER, "A massacre's exchanges, 1 or 2. Default 2.")
    ] = None
    doom: Annotated[
        Doom | None,
        Option(Takes.VALUE, "Of victims left behind. Default: captured.", metavar="FATE"),
    ] = None
    goal: Annotated[Count | None, Option(Takes.NUMBER, "A complication's goal. Default 12.")] = None

    @property
    def stated(self) -> Plan:
        terms = ((key, getattr(self, key)) for key in Terms.model_fields if key != "dice")
        return checked(Plan, {key: value for key, value in terms if value})


class SetTerms(Order, Terms, words="battle terms", example="battle terms --enemy-tiles n,w"):
    """Change how the fight is to be played. Changing who starts where lifts all who are placed."""

    def carry_out(self, game: Game, battle: Battle) -> None:
        if not self.stated.model_fields_set:
            raise Unreadable(f"Name a term to change. For example: warlog {self.example}")
        was = battle.fight.plan
        plan = plan_from(Plan(**dict(was)), self.stated)
        moved = any(getattr(plan, key) != getattr(was, key) for key in _PLACING)
        lifted = tuple(each.id for each in battle.present()) if moved else ()
        battle.record(PlanChanged(plan=plan, lifted=lifted))
        require_room(battle)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        if battle.fight.plan.kind.mapped:
            yield Offer(cls(kind=Kind.CHECK), "Settle a lopsided fight with one check")
            yield Offer(cls(kind=Kind.COMPLICATION), "Settle it as a complication, with no map")
        else:
            yield Offer(cls(stronger=Side.BAND), "Count the band as the stronger side")


class Terrain(Order, words="battle terrain", example="battle terrain cover d4 e4"):
    """Make some areas open, cover or wall."""

    ground: Annotated[Ground, Argument(Takes.VALUE, "What they become.", metavar="GROUND")]
    areas: Annotated[tuple[Area, ...], Argument(Takes.TILE, "Areas, such as e5.")]

    def carry_out(self, game: Game, battle: Battle) -> None:
        for who in battle.present() if self.ground is Ground.WALL else ():
            if taken := next((area for area in who.places if area in self.areas), None):
                raise Refused(f"{who.name} is placed at {taken}.")
        zone = battle.zone.laid(self.ground, self.areas)
        battle.record(PlanChanged(plan=battle.fight.plan.but(map=zone)))
        require_room(battle)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(ground=Ground.COVER, areas=(CENTRE,)), f"Put cover at {CENTRE}")


class Prop(
    Order,
    words="battle prop",
    example='battle prop "Loose Rocks" --note "They slide down the slope"',
):
    """List a stunt: something nearby that a triumph can turn on the other party, once."""

    name: Annotated[Name, Argument(Takes.NAME, "What to call it.")]
    note: Annotated[Text | None, Option(Takes.TEXT, "What happens.")] = None
    effect_dice: Annotated[Amount, Option(Takes.NUMBER, "0 for a stunt that does no harm.")] = 2
    damage: Annotated[
        tuple[Amount, ...], Option(Takes.VALUE, "By a die's colour.", metavar="G,B,R", commas=True)
    ] = ()

    def carry_out(self, game: Game, battle: Battle) -> None:
        plan = battle.fight.plan
        if len(self.damage) not in (0, 3):
            raise Unreadable("--damage is three numbers: for a green, a blue and a red die.")
        stunt = checked(Stunt, {"name": self.name, "note": self.note, "dice": self.effect_dice})
        others = (each for each in plan.stunts if spelling(each.name) != spelling(self.name))
        stunts = (*others, stunt.but(damage=self.damage or stunt.damage))
        battle.record(PlanChanged(plan=plan.but(stunts=stunts)))

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(name="Loose Rocks"), "List a stunt for a triumph to trigger")


class Add(
    Order,
    words="battle add",
    example="battle add Garrick --scores fight=11,move=12 --weapons sword",
):
    """Add an individual: a hero, a unit, a stock figure, a foe, or someone new.

    The whole name of a hero or a figure means that one. Any other name is someone new.
    """

    name: Annotated[Name | None, Argument(Takes.NAME, "Left out, it is named for its figure.")] = (
        None
    )
    side: Annotated[
        Side | None, Option(Takes.SIDE, "Default: the enemy, or the band for a hero.")
    ] = None
    figure: Annotated[Name | None, Option(Takes.UNIT, "A unit, stock figure or foe.")] = None
    hero: Annotated[Name | None, Option(Takes.HERO, "A hero of the campaign.")] = None
    count: Annotated[Count, Option(Takes.NUMBER, "How many alike.")] = 1
    scores: Annotated[
        Tally, Option(Takes.VALUE, f"Any of {', '.join(FIGURES)}.", metavar="NAME=N,...")
    ] = Tally()
    weapons: Annotated[tuple[Name, ...], Option(Takes.WEAPON, "What it carries.", commas=True)] = ()
    ally: Annotated[bool, Switch("On the band's side, but not one of the band.")] = False

    def carry_out(self, game: Game, battle: Battle) -> Self:
        meant = self._as_meant(game)
        meant._enlist(game, battle)
        return meant

    def _as_meant(self, game: Game) -> Self:
        if not self.name or self.figure or self.hero:
            return self
        hero = called(self.name, game.world.heroes)
        if hero and self.side is not Side.ENEMY:
            return self.but(name=None, hero=hero.id)
        id = slug(self.name)
        if id in known_figures(game.book):
            return self.but(name=None, figure=id)
        return self

    def _enlist(self, game: Game, battle: Battle) -> None:
        scores = {choose(name, FIGURES, "score"): value for name, value in self.scores}
        who = {"name": self.name, "figure": self.figure, "hero": self.hero, "count": self.count}
        rest = {"weapons": self.weapons or None, "ally": self.ally or None}
        recruit = checked(Recruit, {**who, **scores, **rest})
        muster = Muster(game, battle.stakes, enlisted=[e.profile for e in battle.roster.values()])
        for each in muster.enlist(recruit, self.side or (Side.BAND if self.hero else Side.ENEMY)):
            battle.record(each)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        sides = [each.side for each in battle.roster.values()]
        for side in sorted(Side, key=sides.count) if len(sides) < COUNT else ():
            figure = "veteran" if side is Side.BAND else "bandit"
            yield Offer(cls(figure=figure, side=side), f"Add a {figure} to the {side}")


class Place(Order, words="battle place", example="battle place garrick e3 --facing s"):
    """Put an individual, or its decoys, on the map. The side without the advantage goes first."""

    who: Annotated[str, Argument(Takes.WHO, "Whom to place.")]
    areas: Annotated[tuple[Area, ...], Argument(Takes.TILE, "Its area, or one for each decoy.")]
    facing: Faces = None
    revealed: Annotated[bool, Switch("An ambusher starts in the open.")] = False

    def carry_out(self, game: Game, battle: Battle) -> Self:
        who, plan = battle.find(self.who), battle.fight.plan
        if who not in battle.members():
            raise Refused(f"{who.name} is not in this fight.")
        first = next(iter(unplaced(battle)), who)
        if who.side is plan.advantaged and first.side is not who.side:
            raise Refused(
                f"The {first.side} lacks the advantage and is placed first.",
                instead=next(self.choices(battle)).command,
            )
        place(battle, who, self.areas, self.facing, revealed=self.revealed)
        return self.but(who=who.id)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        for who in unplaced(battle)[:1]:
            areas = open_areas(battle, who)
            for area in dict.fromkeys([areas[len(areas) // 2], areas[0], areas[-1]]):
                yield Offer(cls(who=who.id, areas=(area,)), f"Place {who.name} at {area}")


class Begin(
    Order, words="battle begin", example='battle begin --dice "wren=13,12,11,10,9 bandit=5,4,3,2,1"'
):
    """End the set-up: place whoever is left, and deal the first reflex cards."""

    def carry_out(self, game: Game, battle: Battle) -> None:
        begin(game, battle)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        if has_two_sides(battle):
            yield Offer(cls(), "Place whoever is left, and deal")


def has_two_sides(battle: Battle) -> bool:
    return all(battle.members(side) for side in Side)


def require_two_sides(battle: Battle) -> None:
    for side in Side:
        if not battle.members(side):
            raise Refused(f"The {side} has nobody yet.", instead=next(Add.choices(battle)).command)


def begin(game: Game, battle: Battle) -> None:
    require_two_sides(battle)
    if unplaced(battle):
        require_room(battle)
        place_the_rest(battle, game.dice.shuffle())
    hidden = battle.fight.plan.hidden
    unaware = hidden.other if hidden and not battle.revealed(hidden) else None
    guarded = tuple(each.id for each in battle.members() if each.side is not unaware)
    battle.record(FightBegan(unaware=unaware, guarded=guarded))
    deal(battle, game.dice)
    look_about(battle)
