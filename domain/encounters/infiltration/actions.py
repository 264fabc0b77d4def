"""What can be done on a turn as in other conflicts, and giving up."""

from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.lifecycle import End
from warlog.domain.fate import advantages, attacking, turns
from warlog.domain.fate.terms import Side


class Attack(
    attacking.Attack,
    words="infiltration attack",
    example="infiltration attack guard --skill fighting --ok",
):
    pass


class Advantage(
    advantages.MakeAdvantage,
    words="infiltration advantage",
    example='infiltration advantage "Doused Lamps" --skill stealth',
):
    pass


class Remove(
    advantages.RemoveAdvantage,
    words="infiltration remove",
    example="infiltration remove lamps --skill wits",
):
    pass


class Focus(advantages.Focus, words="infiltration focus", example="infiltration focus"):
    pass


class Pass(turns.Pass, words="infiltration pass", example="infiltration pass"):
    """End the turn without acting. An unaware guard still takes its patrol step."""


class Concede(turns.Concede, words="infiltration concede", example="infiltration concede"):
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
