"""What becomes of a hero who has lost the last unit."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name
from warlog.domain.encounters.warfare.mechanics.decisions import close_decision, who_decides
from warlog.domain.encounters.warfare.mechanics.losses import (
    ROUTED,
    lightest_slot,
    nearest_host,
    rout,
)
from warlog.domain.encounters.warfare.pieces import Force, Matter
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.fate.actions.bases import NewAction
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Severity, Slot
from warlog.domain.rules.commands import Offer


class Rally(
    NewAction[WarfareReferee],
    words="warfare rally",
    example='warfare rally "Shamed before the Army"',
):
    """A hero whose last unit is gone takes a consequence, and joins a force in the zone if any."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "text slot host out dice")

    text: Annotated[Name, Argument(Takes.TEXT, "The consequence.")] = ROUTED
    slot: Annotated[
        Severity | None, Option(Takes.VALUE, "By default, the lightest free.", metavar="SLOT")
    ] = None
    host: Annotated[str | None, Option(Takes.WHO, "Whose champion to become.", flag="with")] = None
    out: Annotated[bool, Switch("Be taken out, though a friend is near.")] = False

    def run(self, referee: WarfareReferee) -> Self:
        routed = who_decides(referee.fight, Matter.ROUT)
        if routed is None:
            raise Refused("No hero has just lost their last unit.")
        who = referee[routed]
        slot = self._chosen_slot(who)
        host = self._chosen_host(referee, who)
        close_decision(referee.fight)
        rout(referee, who, slot, None if self.out else host, self.text)
        return self.but(slot=slot.severity if slot else None, host=host.commander if host else None)

    def _chosen_slot(self, who: Character) -> Slot | None:
        if not self.slot:
            return lightest_slot(who)
        for slot in who.free_slots:
            if slot.severity is self.slot:
                return slot
        raise Refused(f"{who.name} has no {self.slot} slot free.")

    def _chosen_host(self, referee: WarfareReferee, who: Character) -> Force | None:
        war = referee.fight
        if not self.host:
            return nearest_host(war, who)
        host = war.led_by(referee.find(self.host).id)
        if host not in war.forces_in(who.zone, who.side):
            raise Refused(f"{who.name} can join only a friendly commander in {who.zone}.")
        return host

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        if routed := who_decides(referee.fight, Matter.ROUT):
            yield Offer(cls(), f"{referee[routed].name} takes the lightest consequence", asks=True)
