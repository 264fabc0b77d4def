"""What can be done on the board of the talks."""

from collections.abc import Iterator

from warlog.domain.encounters.diplomacy.actions.friends import Befriend
from warlog.domain.encounters.diplomacy.actions.manipulate import Manipulate
from warlog.domain.encounters.diplomacy.actions.move import Move
from warlog.domain.encounters.diplomacy.actions.pick import SingleOut
from warlog.domain.encounters.diplomacy.actions.shared import Remove
from warlog.domain.encounters.diplomacy.actions.support import GainSupport
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.setup.burning import Burn
from warlog.domain.encounters.diplomacy.setup.djinn import DjinnSupport
from warlog.domain.encounters.diplomacy.setup.placing import Place
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.fate import reach
from warlog.domain.fate.aspects import burnable
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.reach import Reach, Spot


def _next_to_attach(talks: Diplomacy) -> list[str]:
    return [who.id for who in talks.to_attach[:1]] if talks.is_opposed else []


def _set_up(referee: DiplomacyReferee, who: Character | None) -> Iterator[Reach]:
    talks = referee.fight
    for issue in talks.open_issues:
        if talks.djinn_support:
            summary = f'The Djinn gives 1 support on "{issue.name}"'
            yield reach.at(issue.id, DjinnSupport(issues=(issue.id,)), summary)
        if who in talks.to_attach:
            summary = f'{who.name} takes up "{issue.name}"'
            yield reach.at(issue.id, Place(who=who.id, issue=issue.id), summary)
        for aspect in burnable(referee) if talks.untouched else ():
            summary = f'Burn an invoke for 1 support on "{issue.name}"'
            burn = Offer(Burn(aspect=aspect.id, issue=issue.id), summary)
            yield Reach(Spot.ASPECT, aspect.id, burn)


def _on_a_turn(referee: DiplomacyReferee, who: Character) -> Iterator[Reach]:
    talks = referee.fight
    if talks.to_attach:
        return
    yield from reach.offered(referee, GainSupport, Spot.PLACE, lambda _: who.zone)
    yield from reach.offered(referee, Manipulate, Spot.TOKEN, lambda it: it.target)
    yield from reach.offered(referee, SingleOut, Spot.TOKEN, lambda pick: pick.who)
    yield from reach.offered(referee, Befriend, Spot.ASPECT, lambda it: it.aspect)
    yield from reach.removals(referee, who, Remove)
    for issue in talks.open_issues:
        if issue.id != who.zone:
            summary = f'{who.name} takes up "{issue.name}"'
            cards = len(talks.facing(who))
            yield reach.going(issue.id, Move(issue=issue.id), summary, is_free=True, cards=cards)


REACHES = reach.fight_reaches(between_turns=_set_up, on_a_turn=_on_a_turn, in_hand=_next_to_attach)
