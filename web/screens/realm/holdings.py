"""What the Stronghold has: its figures, its developments and its army."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from warlog.domain.core.english import listed
from warlog.domain.model.stronghold.developments import Development, Tree
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.figures.groups.stronghold import THE_STRONGHOLD
from warlog.domain.rules.seasons.gather import next_pool
from warlog.domain.rules.stronghold.build import Build, missing_for, stands
from warlog.domain.rules.stronghold.feeding import food_needed
from warlog.domain.rules.stronghold.muster import Muster, is_unlocked
from warlog.domain.rules.stronghold.payment import cheapest
from warlog.projections import phrases
from warlog.projections.sheets.book.developments import what_it_does
from warlog.projections.sheets.stronghold import reach_of_unit
from warlog.web.actions import Action
from warlog.web.figures import ShownFigure, figure
from warlog.web.view import View


class Holdings(NamedTuple):
    """The Stronghold's own figures."""

    stability: ShownFigure
    developments: ShownFigure
    artifacts: ShownFigure
    yields: str
    feeding: int


class Branch(NamedTuple):
    """A development's card, and the cards that it leads to."""

    development: Development
    does: str
    is_built: bool
    needs: str
    build: Action | None
    paid_with: str
    leads_to: "list[Branch]"


class Company(NamedTuple):
    """One kind of unit."""

    unit: UnitType
    held: ShownFigure
    lacks: str
    muster: Action | None


def stronghold(view: View) -> Holdings:
    return Holdings(
        stability=figure(view, THE_STRONGHOLD, "", "stability"),
        developments=figure(view, THE_STRONGHOLD, "", "developments"),
        artifacts=figure(view, THE_STRONGHOLD, "", "artifacts"),
        yields=str(next_pool(view.world, [])),
        feeding=food_needed(view.world),
    )


def trees(view: View) -> dict[Tree, list[Branch]]:
    """Each development is under the last of its prerequisites that is in the same tree."""
    commands = (offer.command for offer in view.offers)
    builds = {each.development: each for each in commands if isinstance(each, Build)}
    return {tree: list(_branches(view, tree, None, builds)) for tree in Tree}


def army(view: View) -> list[Company]:
    """The units that it holds come first, and then the rest that have a price."""
    game = view.game
    held = game.stronghold.army
    musters = {each.command.unit: each for each in view.offers if isinstance(each.command, Muster)}
    units = [each for each in game.book.all(UnitType).values() if each.price or each.id in held]
    units.sort(key=lambda unit: (not held.get(unit.id), not is_unlocked(game, unit)))
    return [_company(view, unit, musters.get(unit.id)) for unit in units]


def _branches(
    view: View, tree: Tree, parent: str | None, builds: Mapping[str, Build]
) -> Iterator[Branch]:
    game = view.game
    members = {id: each for id, each in game.book.all(Development).items() if each.tree is tree}
    for id, development in members.items():
        if next((need for need in reversed(development.needs) if need in members), None) != parent:
            continue
        action, paid_with = _build(view, development, builds[id]) if id in builds else (None, "")
        yield Branch(
            development=development,
            does=what_it_does(game, development),
            is_built=stands(game, id),
            needs=listed(missing_for(game, development)),
            build=action,
            paid_with=paid_with,
            leads_to=list(_branches(view, tree, id, builds)),
        )


def _build(view: View, development: Development, build: Build) -> tuple[Action | None, str]:
    """With the dice that it takes. A rampart opens its form, for its region to be chosen."""
    payments = cheapest(view.world.treasury.pool, [development.price])
    if development.rampart or not payments:
        return view.offered(Offer(build, f"Build {development.name}", asks=True)), ""
    dice = phrases.dice(payments[0])
    label = f"Build {development.name} with {dice}"
    return view.act(build.but(pay=payments[0] or None), label), dice


def _company(view: View, unit: UnitType, offer: Offer | None) -> Company:
    return Company(
        unit=unit,
        held=figure(view, THE_STRONGHOLD, "", "units", unit.id),
        lacks="" if is_unlocked(view.game, unit) else reach_of_unit(view.game, unit),
        muster=view.form(Muster, f"Muster {unit.name}", unit=unit.id) if offer else None,
    )
