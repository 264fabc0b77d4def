"""How the table overrules the talks: the figures of each issue."""

from collections.abc import Mapping

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import all_different, match
from warlog.domain.encounters.diplomacy.events import IssueReopened, IssueRuled, SupportRuled
from warlog.domain.encounters.diplomacy.mechanics.support import claim
from warlog.domain.encounters.diplomacy.pieces import SUPPORT_TO_CLAIM, Issue
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.rulings.presence import finish_the_action
from warlog.domain.fate.rulings.shared import FIGURES, carry_on, harm
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.figures import Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import among, number, optional, short_text
from warlog.domain.rules.missions.manifest import Rulings, running

_SIDES_ON_THE_BOARD = ((Side.STRONGHOLD, "heroes"), (Side.AUTARCH, "opposition"))

_minor_faction = among(lambda world: [each.id for each in world.minor_factions], "minor faction")


def _issues(world: World) -> Mapping[str, Issue]:
    return world.encounter.issues if isinstance(world.encounter, Diplomacy) else {}


def _any_side(game: Game, typed: object) -> Side:
    return Side(match(str(typed), _SIDES_ON_THE_BOARD, "side"))


def _set_name(game: Game, issue: Issue, name: str) -> None:
    talks = running(game, Diplomacy)
    others = [each.name for each in talks.issues.values() if each.id != issue.id]
    if not all_different([*others, name]):
        raise Refused("Each issue needs a name of its own.")
    talks.record(IssueRuled(issue=issue.but(name=name)))


def _set_faction(game: Game, issue: Issue, faction: str) -> None:
    if not issue.faction:
        raise Refused("An issue belongs to a faction only in A Call to Arms.")
    running(game, Diplomacy).record(IssueRuled(issue=issue.but(faction=faction)))


def _set_support(game: Game, issue: Issue, side: Side, support: int) -> None:
    """A claim that rested on it goes with it. Enough for a new one is left to the referee."""
    talks = running(game, Diplomacy)
    talks.record(SupportRuled(issue=issue.with_support(side, support), side=side))
    if issue.claimed_by is side and support < SUPPORT_TO_CLAIM <= issue.support(side):
        _reopen(talks, issue.id)


def _set_claim(game: Game, issue: Issue, side: Side | None) -> None:
    talks = running(game, Diplomacy)
    finish_the_action(referee_of(game))
    if side is talks.issues[issue.id].claimed_by:
        return
    if side:
        claim(talks, [issue.id], side)
    else:
        _reopen(talks, issue.id)


def _reopen(talks: Diplomacy, id: str) -> None:
    """Support that would claim it again at once falls one short."""
    issue = talks.issues[id]
    for side in Side:
        issue = issue.with_support(side, min(issue.support(side), SUPPORT_TO_CLAIM - 1))
    talks.record(IssueReopened(issue=issue.but(claimed_by=None)))


_ISSUES: Group[Issue] = Group(
    name="encounter.issues",
    noun="issue",
    subjects=_issues,
    figures=(
        Figure("name", parse=short_text, read=lambda issue: issue.name, write=_set_name),
        Figure(
            "faction",
            parse=_minor_faction,
            read=lambda issue: issue.faction or None,
            write=_set_faction,
        ),
        Figure(
            "support",
            words="support for the {key}",
            self_telling=True,
            key=_any_side,
            parse=number(0, SUPPORT_TO_CLAIM),
            read=lambda issue: {side: issue.support(side) for side in Side},
            write=_set_support,
        ),
        Figure(
            "claimed_by",
            words="claim",
            self_telling=True,
            parse=optional(_any_side),
            read=lambda issue: issue.claimed_by,
            write=_set_claim,
        ),
    ),
)

RULINGS = Rulings(figures=(*FIGURES, _ISSUES), harm=harm, carry_on=carry_on)
