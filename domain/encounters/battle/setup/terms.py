"""Stating how a fight is to be played, and listing its stunts."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.names import spelling
from warlog.domain.core.values import Amount, Count, Name, Text
from warlog.domain.encounters.battle.events.rulings import TermsRuled
from warlog.domain.encounters.battle.events.setup import TermsChanged
from warlog.domain.encounters.battle.mechanics.aliases import veil_ambushers
from warlog.domain.encounters.battle.pieces.area import AREAS
from warlog.domain.encounters.battle.pieces.compass import Tile
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.encounters.battle.pieces.terms import STUNT_DICE, Doom, Kind, Stunt, Terms
from warlog.domain.encounters.battle.referee import BattleCommand
from warlog.domain.encounters.battle.setup.file import as_if_written
from warlog.domain.encounters.battle.setup.starting_tiles import require_room
from warlog.domain.encounters.battle.state import Battle, Stage
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer, Rolling

_PLACING_TERMS = ("kind", "aggressor", "advantage", "band_tiles", "enemy_tiles")
"""Those that decide who may start where."""
_COLOURS = 3


def _tiles_option(help: str) -> Option:
    return Option(Takes.VALUE, help, metavar="NW,N,...", commas=True)


class StatingTerms(Rolling):
    """A command that states some of a fight's terms."""

    kind: Annotated[
        Kind | None, Option(Takes.VALUE, "How it is fought. Default: a clash.", metavar="KIND")
    ] = None
    aggressor: Annotated[
        Side | None, Option(Takes.SIDE, "Who lies hidden, or presses a clash.")
    ] = None
    advantage: Annotated[
        Side | None,
        Option(Takes.SIDE, "Who has it, if not the aggressor."),
    ] = None
    stronger: Annotated[Side | None, Option(Takes.SIDE, "For one check or a complication.")] = None
    band_tiles: Annotated[
        tuple[Tile, ...], _tiles_option("The tiles where the band may start.")
    ] = ()
    enemy_tiles: Annotated[
        tuple[Tile, ...], _tiles_option("The tiles where the enemy may start.")
    ] = ()
    escape: Annotated[
        tuple[Tile, ...], _tiles_option("The tiles that lead out of a massacre.")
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
    def typed_terms(self) -> Terms:
        """Terms in which only what was typed counts as stated."""
        typed = {name: value for name, value in self if name in Terms.model_fields and value}
        return as_if_written(Terms, typed)


def layered_terms(*layers: Terms) -> Terms:
    """The terms that each layer states, over those of the layers before it."""
    stated = {}
    for layer in layers:
        for name in layer.model_fields_set & Terms.model_fields.keys():
            stated[name] = getattr(layer, name)
    return Terms(**stated)


def change_terms(battle: Battle, after: Terms) -> None:
    """In the set-up, a change to who starts where lifts all who are placed."""
    before = battle.terms
    if battle.stage is not Stage.SET_UP:
        areas = tuple(area for area in AREAS if after.map[area] is not before.map[area])
        battle.record(TermsRuled(plan=after, areas=areas))
        return
    lifts = any(getattr(after, name) != getattr(before, name) for name in _PLACING_TERMS)
    lifted = battle.present() if lifts else []
    battle.record(TermsChanged(plan=after, lifted=tuple(each.id for each in lifted)))
    require_room(battle)
    if after.ambushers is not before.ambushers:
        in_their_first_fight = [each for each in battle.members() if len(each.waves) == 1]
        veil_ambushers(battle, in_their_first_fight)


class SetTerms(
    BattleCommand, StatingTerms, words="battle terms", example="battle terms --enemy-tiles n,w"
):
    """Change how the fight is to be played. Changing who starts where lifts all who are placed."""

    def run(self, game: Game, battle: Battle) -> None:
        typed = self.typed_terms
        if not typed.model_fields_set:
            raise Unreadable(f"Name a term to change. For example: warlog {self.example}")
        change_terms(battle, layered_terms(battle.terms, typed))

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        if battle.terms.kind.mapped:
            yield Offer(cls(kind=Kind.CHECK), "Settle a lopsided fight with one check")
            yield Offer(cls(kind=Kind.COMPLICATION), "Settle it as a complication, with no map")
        else:
            yield Offer(cls(stronger=Side.BAND), "Count the band as the stronger side")


class Prop(
    BattleCommand,
    words="battle prop",
    example='battle prop "Loose Rocks" --note "They slide down the slope"',
):
    """List a stunt: something nearby that a triumph can turn on the other party, once."""

    name: Annotated[Name, Argument(Takes.NAME, "What to call it.")]
    note: Annotated[Text | None, Option(Takes.TEXT, "What happens.")] = None
    effect_dice: Annotated[
        Amount,
        Option(Takes.NUMBER, "0 for a stunt that does no harm."),
    ] = STUNT_DICE
    damage: Annotated[
        tuple[Amount, ...], Option(Takes.VALUE, "By a die's colour.", metavar="G,B,R", commas=True)
    ] = ()

    def run(self, game: Game, battle: Battle) -> None:
        stunt = self._stunt()
        terms = battle.terms
        others = [each for each in terms.stunts if spelling(each.name) != spelling(stunt.name)]
        battle.record(TermsChanged(plan=terms.but(stunts=(*others, stunt))))

    def _stunt(self) -> Stunt:
        if self.damage and len(self.damage) != _COLOURS:
            raise Unreadable("--damage is three numbers: for a green, a blue and a red die.")
        options = {"name": self.name, "note": self.note, "dice": self.effect_dice}
        stunt = as_if_written(Stunt, options)
        return stunt.but(damage=self.damage) if self.damage else stunt

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(name="Loose Rocks"), "List a stunt for a triumph to trigger", asks=True)
