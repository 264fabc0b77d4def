"""Adding individuals and sending them away, in the set-up or later."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import capital, possessive, spaced
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import called, choose, find, slug
from warlog.domain.core.rulebook import Listing
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Count, Name
from warlog.domain.encounters.battle.events.rulings import Restated
from warlog.domain.encounters.battle.mechanics.aliases import veil, veil_ambushers
from warlog.domain.encounters.battle.mechanics.presence import bring_back, has_a_map, send_away
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.figures import Figure, Score, WeaponListing
from warlog.domain.encounters.battle.pieces.individual import Fate, Individual, Side
from warlog.domain.encounters.battle.referee import Recasting
from warlog.domain.encounters.battle.setup.arriving import lurk, stand
from warlog.domain.encounters.battle.setup.file import Recruit, as_if_written
from warlog.domain.encounters.battle.setup.muster import Muster, known_figures
from warlog.domain.encounters.battle.state import Battle, Stage
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Person
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.fielding import why_not_fight
from warlog.domain.rules.missions.latecomers import seat_latecomer
from warlog.domain.rules.story.fighters import person_called, require_one_alive

_OTHER_FIGURES = ("speed", "sight", "out_at", "decoys", "defences", "markers")
_FIGURES = (*(score.value for score in Score), *_OTHER_FIGURES)
_OFFERED = {Side.BAND: "veteran", Side.ENEMY: "bandit"}


class Add(
    Recasting,
    words="battle add",
    example="battle add Garrick --scores fight=11,move=12 --weapons sword",
):
    """Add an individual at any time: a hero, a person, a unit, a figure, a foe, or someone new.

    The whole name of a hero or a figure means that one, and the start of a person's is enough. Any
    other name is someone new.
    """

    name: Annotated[
        Name | None,
        Argument(Takes.NAME, "Left out, it is named for its figure."),
    ] = None
    side: Annotated[
        Side | None, Option(Takes.SIDE, "Default: the enemy, or the band for a hero.")
    ] = None
    figure: Annotated[Name | None, Option(Takes.UNIT, "A unit, stock figure or foe.")] = None
    hero: Annotated[Name | None, Option(Takes.HERO, "A hero of the campaign.")] = None
    count: Annotated[Count, Option(Takes.NUMBER, "How many alike.")] = 1
    scores: Annotated[
        Tally, Option(Takes.AMOUNTS, f"Any of {', '.join(_FIGURES)}.", metavar="NAME=N,...")
    ] = Tally()
    weapons: Annotated[tuple[Name, ...], Option(Takes.WEAPON, "What it carries.", commas=True)] = ()
    ally: Annotated[bool, Switch("On the band's side, but not one of the band.")] = False
    lender: Annotated[Name | None, Option(Takes.FACTION, "The faction that lends a unit.")] = None
    at: Annotated[
        tuple[Area, ...], Option(Takes.TILE, "Its area, or each decoy's. Default: a fitting one.")
    ] = ()
    facing: Annotated[Facing | None, Option(Takes.FACING, "Default: toward an opponent.")] = None
    hidden: Annotated[bool, Switch("It arrives as decoys.")] = False
    player: Annotated[
        str | None, Option(Takes.PLAYER, "Who runs a hero who joins a mission's party.")
    ] = None

    def run(self, game: Game, battle: Battle) -> Self:
        meant = self._as_meant(game)
        newcomers = meant._bring_in(game, battle)
        for who in newcomers:
            self._welcome(battle, who)
        person = newcomers[0].profile.person
        return meant.but(name=person) if person and meant.name else meant

    @classmethod
    def fitting(
        cls, game: Game, battle: Battle, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        if field == "scores":
            return {name: capital(name.replace("_", " ")) for name in _FIGURES}
        listings: dict[str, type[Listing]] = {"figure": Figure, "weapons": WeaponListing}
        if field not in listings:
            return None
        return {id: capital(spaced(id)) for id in game.book.all(listings[field])}

    def _bring_in(self, game: Game, battle: Battle) -> list[Individual]:
        """A hero who has been in the battle comes back as they were, but on their feet."""
        if self.hero and self.side is not Side.ENEMY:
            hero = find(self.hero, game.world.heroes, "hero")
            is_ruling = battle.stage is not Stage.SET_UP or self.why
            if not is_ruling and (reason := why_not_fight(game.world, hero)):
                raise Refused(reason)
            seat_latecomer(game, hero, self.player)
            if hero.id in battle.roster:
                return [_call_back(battle, battle.roster[hero.id], hero.name)]
        staying = [each for each in battle.roster.values() if each.able or each.lost]
        profiles = [each.profile for each in staying]
        muster = Muster(
            game, battle.stakes, profiles=profiles, by_ruling=True, lends_freely=bool(self.why)
        )
        usual_side = Side.BAND if self.hero else Side.ENEMY
        recruit = self._recruit()
        if person := muster.person_meant(recruit):
            _require_not_dismissed(battle, person)
        muster.enlist(recruit, self.side or usual_side)
        for enlisted in muster.events:
            battle.record(enlisted)
        return [battle.roster[each.profile.id] for each in muster.events]

    def _welcome(self, battle: Battle, who: Individual) -> None:
        if self.hidden or _arrives_hidden(battle, who):
            lurk(battle, who, self.at)
            veil(battle, [who])
        elif len(self.at) > 1:
            raise Refused(f"{who.name} stands in one area. Add --hidden for decoys.")
        elif self.at or has_a_map(battle):
            stand(battle, who, self.at[0] if self.at else None, self.facing)
        else:
            veil_ambushers(battle, [who])

    def _as_meant(self, game: Game) -> Self:
        """With the whole name of a hero or a figure moved to its own option."""
        if not self.name or self.figure or self.hero:
            return self
        hero = called(self.name, game.world.heroes)
        if hero and self.side is not Side.ENEMY:
            return self.but(name=None, hero=hero.id)
        id = slug(self.name)
        is_a_person = person_called(game, self.name, by_its_start=False)
        if id in known_figures(game.book) and not is_a_person:
            return self.but(name=None, figure=id)
        return self

    def _recruit(self) -> Recruit:
        scores = {choose(name, _FIGURES, "score"): value for name, value in self.scores}
        options = {
            "name": self.name,
            "figure": self.figure,
            "hero": self.hero,
            "lender": self.lender,
            "count": self.count,
            "weapons": self.weapons or None,
            "ally": self.ally or None,
        }
        return as_if_written(Recruit, options | scores)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        is_mustering = battle.stage in (Stage.SET_UP, Stage.HOTSPOT)
        if is_mustering and len(battle.roster) < limits.COUNT:
            yield from _offers_to_add(battle)


class Dismiss(Recasting, words="battle dismiss", example="battle dismiss hob"):
    """Send anyone away, at any time. They are not lost, captured or pursued."""

    who: Annotated[str, Argument(Takes.WHO, "A hero, a unit or anyone else.")]

    def run(self, game: Game, battle: Battle) -> Self:
        who = battle.find(self.who)
        if who.fate is Fate.DISMISSED:
            raise Refused(f"{who.name} has already left the battle.")
        if who.fate not in (None, Fate.ESCAPED):
            raise Refused(
                f"{possessive(who.name)} fate is {who.fate}. Set {who.id}.fate=none first."
            )
        send_away(battle, who)
        return self.but(who=who.id)


def empty_sides(battle: Battle) -> list[Side]:
    """Those that have nobody in this fight yet."""
    return [side for side in Side if not battle.fighting(side)]


def require_two_sides(battle: Battle) -> None:
    if empty := empty_sides(battle):
        add = next(_offers_to_add(battle)).command
        raise Refused(f"The {empty[0]} has nobody yet.", instead=add)


def _arrives_hidden(battle: Battle, who: Individual) -> bool:
    """An ambusher does, until the ambush is sprung."""
    if battle.stage is Stage.SET_UP:
        return who.side is battle.terms.ambushers
    return battle.fight.on_the_map and who.side.other is battle.fight.unaware


def _call_back(battle: Battle, who: Individual, hero_name: str) -> Individual:
    if who.profile.character != who.id:
        raise Refused(f"Someone here has the id {who.id}, so {hero_name} cannot come in.")
    is_in_reserve = not battle.fight.closed and who not in battle.members()
    if who.fighting and not is_in_reserve:
        raise Refused(f"{who.name} is already in the battle.")
    if who.out:
        battle.record(Restated(who=who.id, markers=who.profile.out_at - 1))
    bring_back(battle, who, to_this_fight=True)
    return who


def _require_not_dismissed(battle: Battle, person: Person) -> None:
    require_one_alive(person)
    for who in battle.roster.values():
        if who.profile.person == person.id and who.fate is Fate.DISMISSED:
            back = f"`set encounter.individuals.{who.id}.fate=none`"
            raise Refused(f"{who.name} has left the battle, and can come back by {back}.")


def _offers_to_add(battle: Battle) -> Iterator[Offer]:
    """A stock figure for each side, the smaller side first."""
    sides = [each.side for each in battle.roster.values()]
    for side in sorted(Side, key=sides.count):
        figure = _OFFERED[side]
        yield Offer(Add(figure=figure, side=side), f"Add a {figure} to the {side}", asks=True)
