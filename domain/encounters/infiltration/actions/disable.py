"""Disabling an alarm, which takes the stunt Disable Alarm."""

from collections.abc import Iterator

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.events import AlarmDisabled
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.handlers import Settled, Use
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer

DISABLE_ALARM = "disable-alarm"
"""The stunt's key."""
DISABLE = "disable"
"""The check's purpose."""


class Disable(
    Checking[InfiltrationReferee], words="infiltration disable", example="infiltration disable --ok"
):
    """With Disable Alarm, remove the alarm in the hero's zone: Thievery against the difficulty."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who stunt mana helpful hindering dice")

    def run(self, referee: InfiltrationReferee) -> None:
        who = referee.acting
        if not who.ours:
            raise Refused(f"It is {possessive(who.name)} turn, and only a hero disables an alarm.")
        stunt = special(referee, who, DISABLE_ALARM)
        if stunt is None:
            raise Refused(f"That takes the stunt Disable Alarm, which {who.name} lacks.")
        if who.zone not in referee.fight.alarms:
            raise Refused(f"There is no alarm in {referee.fight.place_name(who.zone)}.")
        pay(referee, who.id, stunt)
        doing = "works on the alarm"
        attempt = Attempt(who, Skill.THIEVERY)
        against = referee.difficulty
        about = (who.zone,)
        open_check(referee, DISABLE, Action.OVERCOME, doing, attempt, against, self, about=about)

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        who = referee.acting
        if who.ours and who.zone in referee.fight.alarms and special(referee, who, DISABLE_ALARM):
            yield Offer(cls(), f"{who.name} disables the alarm, against {referee.difficulty}")


def disable_by_stunt(referee: InfiltrationReferee, use: Use) -> None:
    """`stunt disable-alarm` is the same action."""
    Disable(who=use.who.id).perform(referee)


def resolve_disabling(referee: InfiltrationReferee, settled: Settled) -> None:
    """Success removes the alarm. It does not silence one that has sounded."""
    [zone] = settled.check.about
    if settled.succeeded:
        referee.record(AlarmDisabled(zone=zone))
