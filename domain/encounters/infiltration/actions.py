"""What can be done on a turn as in other conflicts, and giving up."""

from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.fate.actions import advantages, attack, pass_and_concede
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.missions.end_encounter import End


class Attack(
    attack.Attack[InfiltrationReferee],
    words="infiltration attack",
    example="infiltration attack guard --skill fighting --ok",
):
    pass


class Advantage(
    advantages.MakeAdvantage[InfiltrationReferee],
    words="infiltration advantage",
    example='infiltration advantage "Doused Lamps" --skill stealth',
):
    pass


class Remove(
    advantages.RemoveAdvantage[InfiltrationReferee],
    words="infiltration remove",
    example="infiltration remove lamps --skill wits",
):
    pass


class Focus(
    advantages.Focus[InfiltrationReferee], words="infiltration focus", example="infiltration focus"
):
    pass


class Pass(
    pass_and_concede.Pass[InfiltrationReferee],
    words="infiltration pass",
    example="infiltration pass",
):
    """End the turn without acting. An unaware guard still takes its patrol step."""


class Concede(
    pass_and_concede.Concede[InfiltrationReferee],
    words="infiltration concede",
    example="infiltration concede",
):
    """One side gives up, between exchanges. Heroes who do so in the house are captured."""

    def give_up(self, referee: InfiltrationReferee) -> None:
        if self.side is Side.AUTARCH:
            super().give_up(referee)
            return
        for hero in referee.fight.intruders:
            referee.capture(hero, "gives up, and is captured")
        referee.finish()


class EndInfiltration(End, words="infiltration end", example="infiltration end success"):
    pass
