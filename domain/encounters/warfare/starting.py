"""Starting a battle: for set-up by steps, from a file, or all at once."""

from typing import Annotated

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.documents import read_model
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import find
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Value
from warlog.domain.encounters.warfare import assigning, laying, mustering
from warlog.domain.encounters.warfare.events import MapCompleted, WarfareOpened
from warlog.domain.encounters.warfare.levies import FEWEST_LED
from warlog.domain.encounters.warfare.ramparts import man_the_rampart
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.events import ZoneLaid
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.foes import Foe, bring_in
from warlog.domain.fate.setup.map_file import SIGNS, START, WrittenZone, described
from warlog.domain.fate.setup.scenarios import Scenario, bring_cast, leaders_for
from warlog.domain.fate.setup.start import StartFight
from warlog.domain.fate.zones import Zone, read_grid
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.fate.terms import Conflict, Side, Skill
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Stakes
from warlog.domain.rules.figures.setup_file import Findings
from warlog.domain.rules.missions.start_encounter import OurRole, attacks_as


class WrittenForce(Value):
    commander: str
    units: Tally = Tally()
    champions: tuple[str, ...] = ()
    at: str = ""


class WarfareFile(Value):
    map: str | None = None
    zones: tuple[WrittenZone, ...] = ()
    foes: tuple[Foe, ...] = ()
    forces: tuple[WrittenForce, ...] = ()


class StartWarfare(
    StartFight[Referee[Warfare]], words="warfare start", example="warfare start --quick"
):
    """Open a battle. The enemy's commanders, army and rampart come by themselves."""

    conflict = Conflict.WARFARE
    opened = WarfareOpened

    role: OurRole = None
    bound: Annotated[
        tuple[str, ...], Option(Takes.HERO, "Who must get through a gauntlet.", commas=True)
    ] = ()

    def stakes_for(self, game: Game) -> Stakes:
        return self.stakes(game, attacking=attacks_as(self.role))

    def set_up(self, referee: Referee[Warfare], scenario: Scenario | None) -> None:
        war = referee.fight
        written = read_model(self.file or "", WarfareFile, "the battle")
        if scenario and scenario.gauntlet:
            self._lay_gauntlet(war, scenario.gauntlet)
        elif self.bound:
            raise Refused("--bound is for Run the Gauntlet.")
        else:
            man_the_rampart(referee)
        if not written.foes:
            _bring_commanders(referee, scenario)
        _from_file(referee, written)
        mustering.share_out(referee, Side.AUTARCH)
        if self.quick:
            mustering.share_out(referee, Side.STRONGHOLD)
            mustering.raise_gifts(referee)
            if not war.mapped:
                laying.make_up_a_map(referee, referee.game.dice.shuffle())
            laying.place_the_rest(referee)
        referee.set_up_changed()

    def _lay_gauntlet(self, war: Warfare, length: int) -> None:
        if not war.stakes.attacking:
            raise Refused("In a gauntlet the Stronghold is the attacker.")
        heroes = {each.id: each for each in war.people(Side.STRONGHOLD)}
        bound = tuple(find(each, heroes, "hero of the party").id for each in self.bound)
        for y in range(length):
            for x in range(2):
                war.record(ZoneLaid(zone=Zone(x=x, y=y)))
        war.record(MapCompleted(gauntlet=True, bound=bound))


def _bring_commanders(referee: Referee[Warfare], scenario: Scenario | None) -> None:
    """One for each hero: those of a faction's leaders who are fit to lead, then lieutenants."""
    if scenario and bring_cast(referee, scenario):
        return
    war = referee.fight
    leaders = leaders_for(referee, war.stakes.enemy, Conflict.WARFARE)
    fit = [each for each in leaders if each.skills[Skill.COMMAND] > FEWEST_LED][: war.party]
    for leader in fit:
        bring_in(referee, Foe(name=leader.id))
    if count := war.party - len(fit):
        bring_in(referee, Foe(name="Captain", tier=Tier.LIEUTENANT, count=count))


def _from_file(referee: Referee[Warfare], written: WarfareFile) -> None:
    war, findings = referee.fight, Findings()
    if written.map or written.zones:
        with findings.under("map"):
            _lay_drawn(war, written)
    places = []
    for number, foe in enumerate(written.foes, start=1):
        with findings.under(f"foes[{number}]"):
            places += [(f"foes[{number}]", who, foe.at) for who in bring_in(referee, foe)]
    mustering.bring_lent_commanders(referee)
    mustering.embody_giants(war)
    for number, force in enumerate(written.forces, start=1):
        with findings.under(f"forces[{number}]"):
            who = referee.find(force.commander)
            assigning.assign(referee, who, force.units)
            for champion in force.champions:
                assigning.attach(referee, referee.find(champion), who)
            places.append((f"forces[{number}]", who, force.at))
    if any(at and not war.led_by(who.id) for _, who, at in places):
        mustering.share_out(referee, Side.AUTARCH)
    for key, who, at in sorted(places, key=lambda each: each[1].side is not war.attacker):
        if at and war.mapped and (led := war.led_by(who.id)):
            with findings.under(key):
                laying.place(referee, led, at, in_turn=False)
    findings.report("The battle")


def _lay_drawn(war: Warfare, written: WarfareFile) -> None:
    if war.mapped:
        raise Refused("A gauntlet has a map of its own.")
    grid = read_grid(written.map or "", SIGNS)
    goals = [zone for zone, sign in grid.items() if sign == START]
    if len(goals) != 1 or len(grid) < 2 or any(zone.y < goals[0].y for zone in grid):
        raise Unreadable("The map needs one S in its top row, and some other zone.")
    signs = {Zone(x=z.x - goals[0].x, y=z.y - goals[0].y): sign for z, sign in grid.items()}
    for zone in described(signs, written.zones).values():
        war.record(ZoneLaid(zone=zone))
    war.record(MapCompleted())
