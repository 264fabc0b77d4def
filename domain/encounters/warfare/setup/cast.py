"""Who and what comes to a battle or leaves it, in the set-up or at any time after."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import find
from warlog.domain.core.tally import Tally
from warlog.domain.encounters.warfare.mechanics.arrivals import resume_post
from warlog.domain.encounters.warfare.mechanics.forces import field_giants, force_for, strike_out
from warlog.domain.encounters.warfare.mechanics.groups import read_counted
from warlog.domain.encounters.warfare.mechanics.transfers import (
    force_led_by,
    reinforce,
    require_a_leader_of_units,
    restore,
    send_home,
    transfer,
)
from warlog.domain.encounters.warfare.pieces import Unit
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.rulings.presence import finish_the_action, send_away
from warlog.domain.fate.setup.bases import Recasting
from warlog.domain.fate.setup.cast import AddFoe, Dismiss, Enter
from warlog.domain.fate.setup.foes import bring_in
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer

_UNITS = "[OWNER.]UNIT=N,..."

UnitsLed = Annotated[
    Tally, Option(Takes.TROOPS, "What they lead. By default, they join a force.", metavar=_UNITS)
]


class AddCommander(
    AddFoe[WarfareReferee],
    words="warfare foe",
    example="warfare foe Voss --tier lieutenant --cap 3",
):
    units: UnitsLed = Tally()

    def run(self, referee: WarfareReferee) -> None:
        for who in bring_in(referee, self.foe):
            if self.units:
                field_giants(referee.fight)
                reinforce(referee, who, self.units, how="brings")

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        if not referee.fight.people(Side.AUTARCH):
            yield Offer(cls(name="Warlord"), "Add a commander, under a name of your own", asks=True)


class EnterWarfare(
    Enter[WarfareReferee], words="warfare enter", example="warfare enter wren --units militia=1"
):
    """Bring a hero in, at any time. One who is back takes over from the novice who stood in."""

    units: UnitsLed = Tally()

    def recast(self, referee: WarfareReferee) -> Self:
        hero = find(self.hero, referee.game.world.heroes, "hero")
        if hero.id in referee.fight.forces:
            finish_the_action(referee)
        return super().recast(referee)

    def run(self, referee: WarfareReferee) -> Self:
        resolved = super().run(referee)
        resume_post(referee, resolved.hero)
        if self.units:
            reinforce(referee, referee[resolved.hero], self.units, how="brings")
        return resolved


class DismissCommander(
    Dismiss[WarfareReferee], words="warfare dismiss", example="warfare dismiss captain-2"
):
    """Send anyone away, or some of their units, at any time. Neither is taken out or lost.

    In the set-up a commander's units go back to the army. Later, a novice leads them.
    """

    units: Annotated[
        Tally, Option(Takes.TROOPS, "Send away these, and not their commander.", metavar=_UNITS)
    ] = Tally()

    def run(self, referee: WarfareReferee) -> Self:
        war = referee.fight
        who = referee.find(self.who)
        if self.units:
            finish_the_action(referee)
            send_home(war, read_counted(self.units, war.units_of(force_led_by(war, who))))
        elif war.untouched and not (who.is_hero or who.id == war.rampart_id):
            strike_out(war, who)
        else:
            send_away(referee, who.id, "leaves the fight")
        return self.but(who=who.id)


class Reinforce(
    Recasting[WarfareReferee],
    words="warfare reinforce",
    example="warfare reinforce odile militia=1",
):
    """Give someone more units, at any time and past any limit. A champion becomes a commander.

    They come from the side's own army, or from another's as in gravewood.archers. Those of no army
    are extra.infantry.
    """

    who: Annotated[str, Argument(Takes.WHO, "Who is to lead them.")]
    units: Annotated[Tally, Argument(Takes.TROOPS, "Which.", metavar=_UNITS)]
    giver: Annotated[
        str | None, Option(Takes.WHO, "Take them from this commander's force.", flag="from")
    ] = None
    restored: Annotated[bool, Switch("Take them from those that this force has lost.")] = False

    def run(self, referee: WarfareReferee) -> Self:
        if not self.units:
            raise Unreadable("Name the units, as in cavalry=2.")
        if self.giver and self.restored:
            raise Unreadable("Give --from or --restored, not both.")
        war = referee.fight
        finish_the_action(referee)
        who = referee.find(self.who)
        require_a_leader_of_units(war, who)
        giver = referee.find(self.giver) if self.giver else None
        if giver:
            units = read_counted(self.units, war.units_of(force_led_by(war, giver)))
            transfer(referee, units, force_for(war, who))
        elif self.restored:
            restore(referee, read_counted(self.units, _losses_of(war, who), "lost"))
        else:
            reinforce(referee, who, self.units, how="is reinforced by")
        return self.but(who=who.id, giver=giver.id if giver else None)


def _losses_of(war: Warfare, who: Character) -> list[Unit]:
    losses = war.losses_of(force_for(war, who))
    if not losses:
        raise Refused(f"{who.name} has lost no unit.")
    return losses
