"""Who guards the house at the start: a guard for every two heroes, or a leader in one's place."""

from collections.abc import Sequence
from typing import Annotated, Self

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.events import GuardsChosen
from warlog.domain.encounters.infiltration.mechanics.guards import enlist_guard, require_minion
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.fate.setup.cast import AddFoe, Dismiss, Enter
from warlog.domain.fate.setup.foes import Foe, block_named, bring_in, person_meant
from warlog.domain.fate.setup.scenarios import leaders_for
from warlog.domain.model.characters.stat_blocks import StatBlock, Tier
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.rules.story.fighters import leader_or_person

HEROES_PER_GUARD = 2


def choose_guards(
    referee: InfiltrationReferee, kinds: Sequence[str], *, as_given: bool = False
) -> None:
    """Say what the guards are drawn from. Their skills shift to the difficulty, or are as given."""
    if not kinds:
        return
    for kind in kinds:
        require_minion(referee, kind)
    cap = None if as_given else referee.difficulty
    referee.record(GuardsChosen(kinds=tuple(kinds), cap=cap))


def choose_leaders(referee: InfiltrationReferee, typed: str | None) -> list[str]:
    """Those who never miss an infiltration, or else the one who was named."""
    compulsory = _ever_present(referee)
    if not typed:
        return list(compulsory)
    leaders = _living_leaders(referee)
    leader = leader_or_person(referee.game, typed, leaders, "living leader of the enemy")
    if compulsory and leader not in compulsory:
        always = next(iter(compulsory.values()))
        raise Refused(f"One leader may take a guard's place, and here it is always {always.name}.")
    return list(compulsory) or [leader]


def bring_leaders(referee: InfiltrationReferee, leaders: Sequence[str]) -> None:
    """Bring in those who are not in the house already."""
    present = {each.block or each.person for each in referee.fight.guards}
    for id in leaders:
        if id not in present:
            bring_in(referee, Foe(name=id))


def muster_guards(referee: InfiltrationReferee, *, leaders: int) -> None:
    """Each leader takes a guard's place. A quest's own foes do not."""
    for _ in range(referee.fight.party // HEROES_PER_GUARD - leaders):
        enlist_guard(referee)


def as_a_guard(referee: InfiltrationReferee, foe: Foe) -> Foe:
    """One that is built at the table is a minion, unless it is said to be more."""
    is_built = foe.skills or foe.no_skill or not block_named(referee, foe.name)
    if is_built and not (foe.tier or person_meant(referee, foe)):
        return foe.but(tier=Tier.MINION)
    return foe


def _living_leaders(referee: InfiltrationReferee) -> dict[str, StatBlock]:
    leaders = leaders_for(referee, referee.fight.stakes.enemy, Conflict.INFILTRATION)
    return {each.id: each for each in leaders}


def _ever_present(referee: InfiltrationReferee) -> dict[str, StatBlock]:
    leaders = _living_leaders(referee).values()
    return {each.id: each for each in leaders if Conflict.INFILTRATION in each.always_in}


class AddGuard(
    AddFoe[InfiltrationReferee], words="infiltration foe", example='infiltration foe "Tough Guard"'
):
    """Add a guard, at any time: a person, a stat block, one built by hand, or one made up."""

    tier: Annotated[Tier | None, Option(Takes.TIER, "A minion by default.")] = None

    def run(self, referee: InfiltrationReferee) -> None:
        bring_in(referee, as_a_guard(referee, self.foe))


class DismissGuard(
    Dismiss[InfiltrationReferee], words="infiltration dismiss", example="infiltration dismiss guard"
):
    def run(self, referee: InfiltrationReferee) -> Self:
        who = referee.find(self.who)
        if who.block in _ever_present(referee) and referee.fight.untouched and not self.why:
            raise Refused(
                f"While {who.name} lives, no such house is without them. "
                "Give a reason with --why to overrule that."
            )
        if referee.fight.untouched:
            referee.after_leaving(who)
        return super().run(referee)


class EnterHouse(
    Enter[InfiltrationReferee], words="infiltration enter", example="infiltration enter wren"
):
    pass
