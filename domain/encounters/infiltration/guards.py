"""The guards that a house starts with, and those who arrive after each exchange."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name
from warlog.domain.encounters.infiltration.events import GuardPosted, GuardsCalled
from warlog.domain.encounters.infiltration.house import Facing, Mood
from warlog.domain.encounters.infiltration.laying import house_zone
from warlog.domain.encounters.infiltration.patrols import longest_beat
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.encounters.infiltration.suspicion import alert
from warlog.domain.fate.actions.bases import NewAction
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.foes import Foe, block_named, bring_in
from warlog.domain.fate.setup.opposition import AddFoe, Dismiss
from warlog.domain.fate.setup.scenarios import leaders_for
from warlog.domain.fate.zones import find_zone, routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.rules.commands import Offer

STANDARD = "Guard"

Faces = Annotated[Facing | None, Option(Takes.FACING, "By default, along the longest beat.")]


def guard_of_kind(referee: InfiltrationReferee, kind: str) -> Foe:
    """A minion's stat block, or else a standard guard under that name."""
    block = block_named(referee, kind)
    if block and block.tier is not Tier.MINION:
        raise Refused(f"{block.name} is a {block.tier}, and guards are minions.")
    return Foe(name=kind, no_skill=not block, cap=referee.fight.guard_cap)


def enlist(referee: InfiltrationReferee, kind: str | None = None) -> Character:
    fight = referee.fight
    kinds = fight.guard_kinds or (STANDARD,)
    so_far = sum(each.tier is Tier.MINION for each in fight.characters.values())
    return bring_in(referee, guard_of_kind(referee, kind or kinds[so_far % len(kinds)]))[0]


def as_a_guard(referee: InfiltrationReferee, foe: Foe) -> Foe:
    """One that is built at the table is a minion, unless it is said to be more."""
    listed = not (foe.skills or foe.no_skill) and block_named(referee, foe.name)
    return foe if listed or foe.tier else foe.but(tier=Tier.MINION)


def ever_present(referee: InfiltrationReferee) -> list[str]:
    """The living leaders who never miss an infiltration of their faction."""
    leaders = leaders_for(referee, referee.fight.stakes.enemy, Conflict.INFILTRATION)
    return [each.id for each in leaders if Conflict.INFILTRATION in each.always_in]


def post(fight: Infiltration, guard: Character, zone: str, facing: Facing | None = None) -> None:
    fight.record(GuardPosted(who=guard.id, zone=zone, facing=facing or longest_beat(fight, zone)))


def posts_to_fill(fight: Infiltration) -> list[str]:
    """The house's zones, best first: unguarded ones, and of those the ones that matter."""
    nearest_first = [id for id in routes(fight.zones, fight.outside) if id != fight.outside]
    if fight.sounded:
        return nearest_first
    return sorted(nearest_first, key=lambda z: (len(fight.guards_in(z)), z not in fight.unresolved))


class AddGuard(
    AddFoe[InfiltrationReferee], words="infiltration foe", example='infiltration foe "Tough Guard"'
):
    """Add a guard: a stat block by name, one built by hand, or one made up for a skill cap."""

    tier: Annotated[Tier | None, Option(Takes.TIER, "A minion by default.")] = None

    def run(self, referee: InfiltrationReferee) -> None:
        bring_in(referee, as_a_guard(referee, self.foe))


class DismissGuard(
    Dismiss[InfiltrationReferee], words="infiltration dismiss", example="infiltration dismiss guard"
):
    """Take a guard out of the set-up."""

    def run(self, referee: InfiltrationReferee) -> Self:
        if (who := referee.find(self.who)).block in ever_present(referee):
            raise Refused(f"While {who.name} lives, no such house is without them.")
        return super().run(referee)


class Place(
    SettingUp[InfiltrationReferee],
    words="infiltration place",
    example="infiltration place guard 2,1 --facing west",
):
    """Put a guard in the house. When the last is placed, the heroes begin."""

    who: Annotated[str, Argument(Takes.WHO, "The guard.")]
    zone: Annotated[str, Argument(Takes.ZONE, "Where.")]
    facing: Faces = None

    def run(self, referee: InfiltrationReferee) -> Self:
        fight, who = referee.fight, referee.find(self.who)
        if who.ours:
            raise Refused("The heroes all start Outside.")
        if not fight.built:
            raise Refused("Guards are placed once the house is built.")
        post(fight, who, zone := house_zone(fight, self.zone).id, self.facing)
        return self.but(who=who.id, zone=zone, facing=fight.facings[who.id])

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        fight = referee.fight
        for who in fight.unplaced[:1] if fight.built else ():
            for zone in posts_to_fill(fight)[:3]:
                placing = cls(who=who.id, zone=zone, facing=longest_beat(fight, zone))
                yield Offer(placing, f"Place {who.name} in {fight.place_name(zone)}")


class Reinforce(
    NewAction[InfiltrationReferee],
    words="infiltration reinforce",
    example="infiltration reinforce 1,0 --facing east",
):
    """Place the guards who arrive as an exchange ends: one at most, or two after the alarm."""

    zones: Annotated[
        tuple[str, ...], Argument(Takes.ZONE, "One each. By default, where needed.")
    ] = ()
    facing: Faces = None
    kind: Annotated[Name | None, Option(Takes.NAME, "A stat block, if not the house's usual.")] = (
        None
    )
    none: Annotated[bool, Switch("Add no guard. That is a choice only before the alarm.")] = False

    def run(self, referee: InfiltrationReferee) -> Self:
        fight = referee.fight
        self._require_due(fight)
        named = [find_zone(each, fight.zones).id for each in self.zones]
        zones = () if self.none else tuple(named or _where_needed(fight))
        for zone in zones:
            post(fight, guard := enlist(referee, self.kind), zone, self.facing)
            if fight.sounded:
                alert(fight, [guard])
        if left := 0 if self.none else fight.arriving - len(zones):
            referee.record(GuardsCalled(arriving=left))
        else:
            referee.carry_on()
        return self.but(zones=zones)

    def _require_due(self, fight: Infiltration) -> None:
        if not fight.arriving:
            raise Refused(
                "Guards arrive as an exchange ends, and before the alarm only while they are "
                "fewer than the heroes."
            )
        coming = counted(fight.arriving, "guard is", "guards are")
        if self.none and fight.sounded:
            raise Refused(f"The alarm has sounded, and {coming} coming.", instead=Reinforce())
        if len(self.zones) > (0 if self.none else fight.arriving):
            raise Refused(f"That is too many zones: {'no guard is' if self.none else coming} due.")

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        fight = referee.fight
        if fight.arriving:
            mood = Mood.ALERTED if fight.sounded else Mood.UNAWARE
            summary = f"Add {counted(fight.arriving, f'{mood} guard')}, there or in any zone"
            yield Offer(cls(zones=_where_needed(fight)), summary)
            if not fight.sounded:
                yield Offer(cls(none=True), "Add no guard")


def _where_needed(fight: Infiltration) -> tuple[str, ...]:
    return tuple(posts_to_fill(fight)[:1] * fight.arriving)
