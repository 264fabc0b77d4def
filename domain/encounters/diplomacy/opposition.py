"""Who sits across the table: one for each hero, as leaders or as lieutenants."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.values import Name
from warlog.domain.encounters.diplomacy.issues import is_call_to_arms
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.fate.events import Dismissed
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.foes import Foe, block_named, bring_in
from warlog.domain.fate.setup.opposition import AddFoe, Dismiss
from warlog.domain.fate.setup.scenarios import leaders_for
from warlog.domain.model.characters.stat_blocks import StatBlock, Tier
from warlog.domain.model.fate.terms import Conflict, Side
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.pledges import callers

DELEGATE = "Delegate"


def living_leaders(referee: DiplomacyReferee) -> list[StatBlock]:
    """Those who could come, the likeliest first. In A Call to Arms the factions send by turns."""
    if not is_call_to_arms(referee.game):
        return leaders_for(referee, referee.fight.counterpart, Conflict.DIPLOMACY)
    sent = (leaders_for(referee, f.id, Conflict.DIPLOMACY) for f in callers(referee.game.world))
    return [leader for rank in zip_longest(*sent) for leader in rank if leader]


def never_absent(referee: DiplomacyReferee) -> list[str]:
    leaders = leaders_for(referee, referee.fight.counterpart, Conflict.DIPLOMACY)
    return [each.id for each in leaders if Conflict.DIPLOMACY in each.always_in]


def usual_leaders(referee: DiplomacyReferee) -> list[str]:
    seats = referee.fight.party if is_call_to_arms(referee.game) else 1
    return [each.id for each in living_leaders(referee)[:seats]]


def seat_leaders(referee: DiplomacyReferee, leaders: Sequence[str] = ()) -> None:
    seated = {each.block for each in referee.fight.characters.values()}
    for id in dict.fromkeys([*never_absent(referee), *leaders]):
        if id not in seated:
            bring_in(referee, Foe(name=id))


def fill_the_seats(referee: DiplomacyReferee, name: str = DELEGATE) -> None:
    if (empty := referee.fight.party - len(referee.fight.standing(Side.AUTARCH))) > 0:
        bring_in(referee, Foe(name=name, tier=Tier.LIEUTENANT, count=empty, cap=referee.difficulty))


class Oppose(
    SettingUp[DiplomacyReferee], words="diplomacy oppose", example="diplomacy oppose hogel taichu"
):
    """Seat the whole opposition afresh: a lieutenant for each hero, or a leader in their place."""

    leaders: Annotated[
        tuple[str, ...], Argument(Takes.VALUE, "Living leaders of the faction.", metavar="LEADER")
    ] = ()
    lieutenants: Annotated[Name, Option(Takes.NAME, "What the rest are called.")] = DELEGATE

    def run(self, referee: DiplomacyReferee) -> Self:
        talks, living = referee.fight, {each.id: each for each in living_leaders(referee)}
        leaders = tuple(find(each, living, "living leader of theirs").id for each in self.leaders)
        bound = never_absent(referee)
        if len({*bound, *leaders}) > max(talks.party, len(bound)):
            seats = counted(talks.party, "seat")
            raise Refused(f"The opposition has {seats}, one for each hero. `foe` adds more.")
        for who in talks.standing(Side.AUTARCH):
            if who.block not in (*bound, *leaders):
                referee.record(Dismissed(who=who.id, name=who.name))
        seat_leaders(referee, leaders)
        fill_the_seats(referee, self.lieutenants)
        return self.but(leaders=leaders)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        if not referee.fight.standing(Side.AUTARCH):
            yield Offer(cls(), "A lieutenant for each hero")


class AddSpeaker(
    AddFoe[DiplomacyReferee],
    words="diplomacy foe",
    example="diplomacy foe Sarn --skills society=4,rapport=3,wits=2",
):
    """Add to the opposition: a stat block by name, or a lieutenant, built or made up."""

    tier: Annotated[Tier | None, Option(Takes.TIER, "By default, a lieutenant.")] = None

    def run(self, referee: DiplomacyReferee) -> None:
        bring_in(referee, as_a_speaker(referee, self.foe))

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        if len(referee.fight.standing(Side.AUTARCH)) < referee.fight.party:
            yield Offer(cls(name=DELEGATE), "Add one lieutenant, under a name of your own")


def as_a_speaker(referee: DiplomacyReferee, foe: Foe) -> Foe:
    listed = not foe.skills and block_named(referee, foe.name)
    return foe if foe.tier or foe.no_skill or listed else foe.but(tier=Tier.LIEUTENANT)


class DismissSpeaker(
    Dismiss[DiplomacyReferee], words="diplomacy dismiss", example="diplomacy dismiss delegate"
):
    anyway: Annotated[bool, Switch("Even a leader who never misses such talks.")] = False

    def run(self, referee: DiplomacyReferee) -> Self:
        who = referee.find(self.who)
        if who.block in never_absent(referee) and not self.anyway:
            faction = referee.game.world.name_of(referee.fight.counterpart)
            raise Refused(
                f"{who.name} is in all talks with {faction}.", instead=self.but(anyway=True)
            )
        return super().run(referee)
