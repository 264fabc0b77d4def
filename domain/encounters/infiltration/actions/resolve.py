"""Taking on a security challenge."""

from collections.abc import Iterator

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.core.english import listed, possessive, signed
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.events import SecurityBeaten
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.checks.suns_and_moons import deal_sun_stress, taking_on
from warlog.domain.fate.handlers import Settled
from warlog.domain.model.fate.checks import Action
from warlog.domain.rules.commands import Offer

SECURITY = "security"


class Resolve(
    Checking[InfiltrationReferee],
    words="infiltration resolve",
    example="infiltration resolve --dice wren=++00 --ok",
):
    """Try the security challenge in the hero's zone: its moons first, then its difficulty."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who stunt mana helpful hindering dice")

    def run(self, referee: InfiltrationReferee) -> None:
        who = referee.acting
        fight = referee.fight
        if not who.ours:
            whose = possessive(who.name)
            raise Refused(f"It is {whose} turn, and security challenges are for the heroes.")
        security = fight.unresolved.get(who.zone)
        if security is None:
            left = listed(map(fight.place_name, fight.unresolved)) or "none"
            raise Refused(f"{who.name} is at no open security challenge. Still open: {left}.")
        title = security.title or f"the security of {fight.place_name(who.zone)}"
        doing = taking_on(title, security.moons)
        attempt = Attempt(who, security.skill)
        against = security.opposition
        about = (who.zone,)
        open_check(referee, SECURITY, Action.OVERCOME, doing, attempt, against, self, about=about)

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        who = referee.acting
        security = referee.fight.unresolved.get(who.zone)
        if who.ours and security:
            rank = f"{security.skill.label} {signed(who.rank(security.skill))}"
            summary = f"{who.name} takes on {security.name}: {rank} against {security.opposition}"
            yield Offer(cls(), summary)


def resolve_security(referee: InfiltrationReferee, settled: Settled) -> None:
    """Success takes off the moons, or else completes it. Any attempt costs the suns."""
    fight = referee.fight
    [zone] = settled.check.about
    security = fight.security[zone]
    left = len(fight.unresolved)
    if settled.succeeded and security.moons:
        referee.record(SecurityBeaten(zone=zone, security=security.but(moons=0), left=left))
    elif settled.succeeded:
        referee.record(SecurityBeaten(zone=zone, security=security.but(done=True), left=left - 1))
    deal_sun_stress(referee, settled.check.actor.who, security.suns, fight.heroes_in(zone))
