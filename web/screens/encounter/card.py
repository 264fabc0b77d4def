"""The card that appears at the thing that was clicked: what can be done to it, and its figures."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from warlog.application.catalogue import declarations
from warlog.domain.core.english import capital, signed, spaced
from warlog.domain.fate.aspects import all_aspects
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Track
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.figures.set_figure import SetFigures
from warlog.domain.rules.missions.harm import Harm
from warlog.domain.rules.missions.reach import Spot
from warlog.projections.boards import board_of
from warlog.projections.maps import Map
from warlog.projections.page import Block
from warlog.web.actions import Action
from warlog.web.lights import Lights
from warlog.web.view import View


class Choice(NamedTuple):
    """One thing to do."""

    action: Action | None
    adjusted: Action | None
    """The same by its form, for a stunt, a bonus or the table's own dice."""


class Card(NamedTuple):
    """`pick` and `id` are those of the click that opened it."""

    pick: str
    id: str
    title: str
    choices: list[Choice]
    figures: Sequence[Block] = ()
    rulings: Sequence[Action] = ()
    corrections: Sequence[Action] = ()


def card(view: View, blocks: Sequence[Block]) -> Card | None:
    """None if nothing is picked, or if others' play has left nothing to say of it."""
    lights = view.once(Lights)
    encounter = view.world.encounter
    if lights.picked is None or encounter is None:
        return None
    spot, id = lights.picked
    choices = [_choice(view, reach.offer) for reach in lights.chosen()]
    shown = Card(spot.name.lower(), id, _title(view, blocks, spot, id), choices)
    if spot is Spot.TOKEN and id in encounter.names():
        who = encounter.characters[id] if isinstance(encounter, Fight) else None
        return shown._replace(
            figures=list(board_of(encounter.kind).fighter(encounter, id, view.game)),
            rulings=list(filter(None, _rulings(view, encounter, id))),
            corrections=list(filter(None, _corrections(view, who))) if who else [],
        )
    return shown if choices else None


def _choice(view: View, offer: Offer) -> Choice:
    adjusted = view.offered(offer._replace(asks=True), f"Adjust first: {offer.summary}")
    return Choice(view.offered(offer), None if offer.asks else adjusted)


def _title(view: View, blocks: Sequence[Block], spot: Spot, id: str) -> str:
    cells = [cell for block in blocks if isinstance(block, Map) for cell in block.cells]
    if spot is Spot.PLACE:
        return next((cell.title for cell in cells if cell.id == id), "") or id
    if spot is Spot.ASPECT and isinstance(view.world.encounter, Fight):
        aspect = all_aspects(referee_of(view.game)).get(id)
        return aspect.name if aspect else id
    hints = (token.hint for cell in cells for token in cell.tokens if token.id == id)
    return view.world.names().get(id) or next(hints, id)


def _rulings(view: View, encounter: Encounter, id: str) -> Iterator[Action | None]:
    yield view.form(Harm, "Harm", who=id)
    of_its_kind = declarations(encounter.kind)
    dismiss = of_its_kind.get(f"{encounter.kind} dismiss")
    if dismiss and "who" in dismiss.model_fields:
        yield view.form(dismiss, "Dismiss", who=id)


def _corrections(view: View, who: Character) -> Iterator[Action | None]:
    """Each opens `set` on one figure, as it stands."""

    def correct(label: str, figure: str, value: object) -> Action | None:
        change = f"encounter.characters.{who.id}.{figure}={value}"
        return view.form(SetFigures, label, changes=[change])

    yield correct("Name", "name", who.name)
    for skill, rank in (who.form or who).skills:
        yield correct(f"{capital(spaced(skill))} {signed(rank)}", f"skills.{skill}", rank)
    for track in Track:
        marked = ",".join(str(box) for each, box in who.marked if each is track)
        yield correct(f"Marked {track} boxes", f"marked.{track}", marked)
    for slot, text in who.consequences:
        yield correct(text, f"consequences.{slot}", text)
    if who.is_hero:
        yield correct("Fate points", "fate_points", who.fate_points)
    yield correct("Boosts", "boosts", who.boosts)
    yield correct("Mana", "mana", who.mana)
    yield correct("Place", "zone", who.zone)
    yield correct("Back in" if who.out else "Taken out", "out", "no" if who.out else "yes")
