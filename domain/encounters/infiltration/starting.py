"""Starting an infiltration: for set-up by steps, from a file, or all at once."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.documents import read_model
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.values import Name
from warlog.domain.encounters.infiltration import guards, laying
from warlog.domain.encounters.infiltration.drawn import InfiltrationFile, bring_written, lay_drawn
from warlog.domain.encounters.infiltration.events import (
    GuardsChosen,
    InfiltrationOpened,
    OutsideLaid,
)
from warlog.domain.encounters.infiltration.house import OUTSIDE, Card, cards_for
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.fate.setup.foes import Foe, bring_in
from warlog.domain.fate.setup.scenarios import Scenario, bring_cast, leaders_for
from warlog.domain.fate.setup.start import StartFight
from warlog.domain.fate.zones import Zone, read_place
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Permission, Quantity
from warlog.domain.rules.figures.setup_file import Findings

COLUMNS, ROWS = 5, 4
ROOMS = {
    Card.THIEVERY: ("Vault", "Study"),
    Card.DISGUISE: ("Great Hall", "Kitchens"),
    Card.STEALTH: ("Gallery",),
}


class StartInfiltration(
    StartFight[InfiltrationReferee],
    words="infiltration start",
    example="infiltration start --quick",
):
    """Open an infiltration. Its guards, and any named foes, come by themselves."""

    conflict = Conflict.INFILTRATION
    opened = InfiltrationOpened

    guards: Annotated[
        tuple[Name, ...], Option(Takes.NAME, "Stat blocks or names for the guards.", commas=True)
    ] = ()
    leader: Annotated[str | None, Option(Takes.NAME, "The enemy's leader, in a guard's place.")] = (
        None
    )

    def more_figures(self, game: Game) -> dict[str, Any]:
        return {
            "zones_per_turn": max(1, 1 + game.stronghold.bonus(Quantity.ZONES_PER_TURN)),
            "map_hall": game.stronghold.permit(Permission.PLACE_ALARMS) or "",
        }

    def set_up(self, referee: InfiltrationReferee, scenario: Scenario | None) -> None:
        written = read_model(self.file or "", InfiltrationFile, "the infiltration")
        findings = Findings()
        if written.map or written.zones:
            lay_drawn(referee, written, findings)
        else:
            _deal_the_cards(referee, quick=self.quick)
        with findings.under("guards"):
            _choose_guards(referee, written.guards, scenario)
        if self.guards:
            _choose_guards(referee, self.guards, None)
        bring_written(referee, written, findings)
        findings.report("The infiltration")
        self._man_the_house(referee, scenario, written=bool(written.foes))
        if self.quick:
            _finish_the_set_up(referee)
        referee.set_up_changed()

    def _man_the_house(
        self, referee: InfiltrationReferee, scenario: Scenario | None, *, written: bool
    ) -> None:
        """A faction's leader takes a guard's place. A quest's own foes come on top."""
        fight = referee.fight
        leaders = self._leaders(referee)
        for id in (id for id in leaders if id not in (each.block for each in fight.guards)):
            bring_in(referee, Foe(name=id))
        if not written:
            if scenario:
                bring_cast(referee, scenario)
            for _ in range(fight.party // 2 - len(leaders)):
                guards.enlist(referee)

    def _leaders(self, referee: InfiltrationReferee) -> list[str]:
        compulsory = guards.ever_present(referee)
        if not self.leader:
            return compulsory
        living = leaders_for(referee, referee.fight.stakes.enemy, Conflict.INFILTRATION)
        leader = find(self.leader, {each.id: each for each in living}, "living leader of the enemy")
        if compulsory and leader.id not in compulsory:
            name = next(each.name for each in living if each.id == compulsory[0])
            raise Refused(f"One leader may take a guard's place, and here it is always {name}.")
        return compulsory or [leader.id]


def _choose_guards(
    referee: InfiltrationReferee, kinds: Sequence[str], scenario: Scenario | None
) -> None:
    """Their skills shift to the difficulty, unless they are a region's or a quest's own."""
    as_given = not kinds and scenario and not scenario.scales
    if kinds := kinds or (scenario.guards if scenario else ()):
        for kind in kinds:
            guards.guard_of_kind(referee, kind)
        cap = None if as_given else referee.difficulty
        referee.record(GuardsChosen(kinds=tuple(kinds), cap=cap))


def _deal_the_cards(referee: InfiltrationReferee, *, quick: bool) -> None:
    fight = referee.fight
    cards = cards_for(fight.party)
    loose = cards.count(Card.ALARM) if fight.map_hall else 0
    cards = [Card.BLANK if loose and each is Card.ALARM else each for each in cards]
    referee.record(OutsideLaid(zone=Zone(x=0, y=0, name=OUTSIDE), loose_alarms=loose))
    chance = referee.game.dice.shuffle()
    if quick:
        _make_up_a_house(referee, cards, chance)
    else:
        laying.draw_a_card(fight, cards, chance)


def _make_up_a_house(referee: InfiltrationReferee, cards: list[Card], chance: Chance) -> None:
    """It is kept within five columns, so that it fits a screen."""
    laid: Counter[Card] = Counter()
    for card in chance.shuffled(cards):
        plots = map(read_place, laying.building_plots(referee.fight))
        zone = chance.choice([z for z in plots if 0 <= z.x < COLUMNS and 0 <= z.y < ROWS])
        name = ROOMS[card][laid[card]] if card in ROOMS else ""
        laying.lay(referee, zone.but(name=name), card)
        laid[card] += 1


def _finish_the_set_up(referee: InfiltrationReferee) -> None:
    fight = referee.fight
    for zone in laying.out_of_the_way(fight)[: fight.loose_alarms]:
        laying.fit_alarm(fight, zone)
    for guard in fight.unplaced:
        guards.post(fight, guard, guards.posts_to_fill(fight)[0])
