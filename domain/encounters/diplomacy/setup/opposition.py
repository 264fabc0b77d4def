"""Who sits across the table: one for each hero, as leaders or as lieutenants."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, zip_longest
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.fate.events import Dismissed
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.cast import AddFoe, Dismiss, Enter
from warlog.domain.fate.setup.foes import Foe, block_named, bring_in, person_meant
from warlog.domain.fate.setup.scenarios import leaders_for
from warlog.domain.model.characters.stat_blocks import StatBlock, Tier
from warlog.domain.model.fate.terms import Conflict, Side
from warlog.domain.model.game import Game
from warlog.domain.rules.campaign.powers import powers_are_on
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.pledges import is_call_to_arms, pledging_factions
from warlog.domain.rules.story.fighters import leader_or_person

DELEGATE = "Delegate"


def usual_leaders(referee: DiplomacyReferee) -> list[str]:
    """Those who come unless others are named: one, or one for each hero in A Call to Arms."""
    living = _living_leaders(referee)
    if is_call_to_arms(referee.game.world):
        return [each.id for each in living[: referee.fight.party]]
    regulars = [each for each in living if Conflict.DIPLOMACY in each.usually_in]
    if regulars and powers_are_on(referee.game):
        return [each.id for each in regulars]
    return [each.id for each in living[:1]]


def seat_leaders(referee: DiplomacyReferee, leaders: Sequence[str] = ()) -> None:
    """Bring in these, and any who never miss such talks, unless they are seated already."""
    seated = {each.block or each.person for each in referee.fight.characters.values()}
    for id in dict.fromkeys([*_ever_present(referee), *leaders]):
        if id not in seated:
            bring_in(referee, Foe(name=id))


def fill_the_seats(referee: DiplomacyReferee, name: str = DELEGATE) -> None:
    """Lieutenants take the seats that are left, of one for each hero."""
    empty = referee.fight.party - len(referee.fight.standing(Side.AUTARCH))
    if empty > 0:
        extras = Foe(name=name, tier=Tier.LIEUTENANT, count=empty, cap=referee.difficulty)
        bring_in(referee, extras, stock=True)


def as_a_speaker(referee: DiplomacyReferee, foe: Foe) -> Foe:
    """One that is built at the table is a lieutenant, unless it is said to be something else."""
    is_built = foe.skills or not block_named(referee, foe.name)
    if is_built and not (foe.tier or foe.no_skill or person_meant(referee, foe)):
        return foe.but(tier=Tier.LIEUTENANT)
    return foe


def _living_leaders(referee: DiplomacyReferee) -> list[StatBlock]:
    """Those who could come, the likeliest first. In A Call to Arms the factions send by turns."""
    world = referee.game.world
    if not is_call_to_arms(world):
        return leaders_for(referee, referee.fight.counterpart, Conflict.DIPLOMACY)
    by_faction = [
        leaders_for(referee, each.id, Conflict.DIPLOMACY) for each in pledging_factions(world)
    ]
    by_turns = chain.from_iterable(zip_longest(*by_faction))
    return [leader for leader in by_turns if leader]


def _ever_present(referee: DiplomacyReferee) -> list[str]:
    leaders = leaders_for(referee, referee.fight.counterpart, Conflict.DIPLOMACY)
    return [each.id for each in leaders if Conflict.DIPLOMACY in each.always_in]


class Oppose(
    SettingUp[DiplomacyReferee], words="diplomacy oppose", example="diplomacy oppose hogel taichu"
):
    """Seat the whole opposition afresh: a lieutenant for each hero, or a leader in their place."""

    leaders: Annotated[
        tuple[str, ...],
        Argument(Takes.VALUE, "The faction's leaders, or people.", metavar="LEADER"),
    ] = ()
    lieutenants: Annotated[Name, Option(Takes.NAME, "What the rest are called.")] = DELEGATE

    def run(self, referee: DiplomacyReferee) -> Self:
        talks = referee.fight
        living = {each.id: each for each in _living_leaders(referee)}
        what = "living leader of theirs"
        named = tuple(leader_or_person(referee.game, each, living, what) for each in self.leaders)
        compulsory = _ever_present(referee)
        leaders = {*compulsory, *named}
        if len(leaders) > max(talks.party, len(compulsory)):
            seats = counted(talks.party, "seat")
            raise Refused(f"The opposition has {seats}, one for each hero. `foe` adds more.")
        for who in talks.standing(Side.AUTARCH):
            if (who.block or who.person) not in leaders:
                referee.record(Dismissed(who=who.id, name=who.name))
        seat_leaders(referee, named)
        fill_the_seats(referee, self.lieutenants)
        return self.but(leaders=named)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field != "leaders" or not isinstance(game.world.encounter, Diplomacy):
            return super().choices(field, game, given)
        leaders = {each.id: each.name for each in _living_leaders(referee_of(game))}
        people = game.world.people.values()
        return leaders | {each.id: each.name for each in people if not each.profile.dead}

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        if not referee.fight.standing(Side.AUTARCH):
            yield Offer(cls(), "A lieutenant for each hero")


class AddSpeaker(
    AddFoe[DiplomacyReferee],
    words="diplomacy foe",
    example="diplomacy foe Sarn --skills society=4,rapport=3,wits=2",
):
    """Add an opponent, at any time: a person, a stat block, or a lieutenant, built or made up."""

    tier: Annotated[Tier | None, Option(Takes.TIER, "By default, a lieutenant.")] = None

    def run(self, referee: DiplomacyReferee) -> None:
        bring_in(referee, as_a_speaker(referee, self.foe))

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        if len(referee.fight.standing(Side.AUTARCH)) < referee.fight.party:
            yield Offer(
                cls(name=DELEGATE), "Add one lieutenant, under a name of your own", asks=True
            )


class DismissSpeaker(
    Dismiss[DiplomacyReferee], words="diplomacy dismiss", example="diplomacy dismiss delegate"
):
    anyway: Annotated[bool, Switch("Even a leader who never misses such talks.")] = False

    def run(self, referee: DiplomacyReferee) -> Self:
        who = referee.find(self.who)
        is_a_ruling = self.anyway or self.why or not referee.fight.untouched
        if who.block in _ever_present(referee) and not is_a_ruling:
            faction = referee.game.world.name_of(referee.fight.counterpart)
            raise Refused(
                f"{who.name} is in all talks with {faction}.", instead=self.but(anyway=True)
            )
        return super().run(referee)


class EnterTalks(Enter[DiplomacyReferee], words="diplomacy enter", example="diplomacy enter wren"):
    pass
