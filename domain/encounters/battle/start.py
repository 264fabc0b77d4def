"""Opening a battle."""

from collections.abc import Iterator
from typing import Annotated, Any

from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.documents import read_model
from warlog.domain.core.english import capital
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import match, new_id
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Count
from warlog.domain.encounters.battle.arrange import Terms, begin
from warlog.domain.encounters.battle.enlisting import Enlisted, Muster
from warlog.domain.encounters.battle.flow import proceed
from warlog.domain.encounters.battle.individual import Side
from warlog.domain.encounters.battle.placing import place, require_room
from warlog.domain.encounters.battle.plan import Hotspot, Kind, Plan
from warlog.domain.encounters.battle.quick import (
    BAND,
    ENEMY,
    PLACES,
    detachment,
    made_up_plan,
    stock,
)
from warlog.domain.encounters.battle.scenario import (
    HotspotEntry,
    Recruit,
    Scenario,
    checked,
    plan_from,
)
from warlog.domain.encounters.battle.state import Battle, BattleOpened, FightOpened
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.figures.setup_file import Findings
from warlog.domain.rules.missions.casualties import army_owner
from warlog.domain.rules.missions.fielding import heroes_at_hand
from warlog.domain.rules.missions.start_encounter import (
    OurRole,
    Start,
    attacks_as,
    open_encounter,
    refuse_if_empty,
)

QUICK_HEROES, QUICK_UNITS = 4, 3
FILE = "the battle's file"

Listed = tuple[Enlisted, Recruit]


class StartBattle(Start, Terms, words="battle start", example="battle start --quick --kind ambush"):
    """Open a tile battle: as any mission's conflict, or standing alone.

    A mission's party joins the band. What is typed here overrules the file.
    """

    conflict = Conflict.WARFARE
    for_any_conflict = True

    quick: Annotated[bool, Switch("Make up whatever is not given, place everyone and begin.")] = (
        False
    )
    file: Annotated[
        str | None, Option(Takes.CONTENTS, "The sides, map and terms, as TOML.", flag="from")
    ] = None
    heroes: Annotated[tuple[str, ...], Option(Takes.HERO, "Heroes in the band.", commas=True)] = ()
    units: Annotated[
        Tally, Option(Takes.VALUE, "Units or figures on the band's side.", metavar="UNIT=N,...")
    ] = Tally()
    enemies: Annotated[
        Tally, Option(Takes.VALUE, "The enemy's units, figures or foes.", metavar="UNIT=N,...")
    ] = Tally()
    hotspots: Annotated[Count | None, Option(Takes.NUMBER, "Make it an engagement of so many.")] = (
        None
    )
    role: OurRole = None

    def run(self, game: Game) -> None:
        refuse_if_empty(self.file, "--from")
        scenario = read_model(self.file, Scenario, FILE) if self.file else Scenario()
        stakes = self.stakes(game, attacking=attacks_as(self.role))
        if scenario.title and not (self.title or game.world.mission):
            stakes = stakes.but(title=scenario.title)
        muster, entries = Muster(game, stakes, scenario), self._entries(scenario)
        listed = _enlist_from_file(muster, scenario)
        enlisted = [each for each, _ in listed] + self._enlist(muster, max(1, len(entries)))
        hotspots = self._hotspots(muster, scenario, entries)
        opened = BattleOpened(stakes=stakes, in_mission=bool(game.world.mission), hotspots=hotspots)
        battle = open_encounter(game, opened)
        for each in enlisted:
            battle.record(each)
        if battle.engagement:
            if any(recruit.at for _, recruit in listed):
                raise Unreadable("In an engagement, individuals are placed as each hotspot opens.")
            return
        battle.record(FightOpened(plan=hotspots[0].plan, members=tuple(battle.roster)))
        require_room(battle)
        if not battle.fight.plan.kind.mapped:
            return
        _place_from_file(battle, listed)
        if self.quick:
            begin(game, battle)
            proceed(game, battle)

    def _entries(self, scenario: Scenario) -> tuple[HotspotEntry, ...]:
        if self.hotspots and scenario.hotspots:
            raise Refused("The file already lists the hotspots.")
        if (self.hotspots or 0) > len(PLACES):
            raise Refused(f"For more than {len(PLACES)} hotspots, list them in a file.")
        return scenario.hotspots or tuple(
            HotspotEntry(name=n) for n in PLACES[: self.hotspots or 0]
        )

    def _enlist(self, muster: Muster, fights: int) -> list[Enlisted]:
        world = muster.game.world
        enlisted: list[Enlisted] = []

        def take(side: Side, recruits: list[Recruit]) -> None:
            enlisted.extend(each for recruit in recruits for each in muster.enlist(recruit, side))

        def strength(side: Side) -> int:
            return sum(each.side is side for each in muster.enlisted)

        take(Side.BAND, [Recruit(hero=name) for name in self.heroes])
        at_hand = [hero.id for hero in heroes_at_hand(world)]
        party = at_hand if world.mission else []
        take(Side.BAND, [Recruit(hero=id) for id in party if not muster.has(id)])
        take(Side.BAND, _counted(self.units))
        take(Side.ENEMY, _counted(self.enemies))
        if not self.quick:
            return enlisted
        at_war = muster.stakes.conflict is Conflict.WARFARE
        if world.mission and at_war and strength(Side.BAND) == len(party):
            take(Side.BAND, detachment(world.stronghold.army, QUICK_UNITS))
        if not strength(Side.BAND):
            heroes = [Recruit(hero=id) for id in at_hand[:QUICK_HEROES]]
            take(Side.BAND, heroes or stock(BAND, len(BAND) * fights))
        if not strength(Side.ENEMY):
            foe, count = army_owner(world, muster.stakes.enemy), strength(Side.BAND) + fights
            troops = detachment(foe.army, count) if foe and at_war else []
            take(Side.ENEMY, troops or stock(ENEMY, count))
        return enlisted

    def _hotspots(
        self, muster: Muster, scenario: Scenario, entries: tuple[HotspotEntry, ...]
    ) -> tuple[Hotspot, ...]:
        game = muster.game
        chance = game.dice.shuffle() if self.quick else None
        role: dict[str, Any] = {} if muster.stakes.attacking else {"aggressor": Side.ENEMY}

        def plan(*own: Plan) -> Plan:
            stated = plan_from(Plan(**role), scenario, *own, self.stated)
            return made_up_plan(stated, chance) if chance else stated

        names = [(each.id, each.name) for each in muster.enlisted]
        taken, hotspots = {*game.world.names(), *dict(names)}, []
        findings = Findings()
        for number, entry in enumerate(entries, start=1):
            with findings.under(f"hotspots[{number}]"):
                who = tuple(match(name, names, "individual") for name in entry.who)
                taken.add(id := new_id(entry.name, taken))
                hotspots.append(
                    Hotspot(id=id, name=entry.name, wave=entry.wave, plan=plan(entry), who=who)
                )
        findings.report(capital(FILE))
        return tuple(hotspots) or (Hotspot(plan=plan()),)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        yield cls(quick=True).offered(game, "a tile battle, set up at once")
        yield cls(quick=True, kind=Kind.AMBUSH).offered(game, "a tile ambush, set up at once")


def _counted(tally: Tally) -> list[Recruit]:
    return [checked(Recruit, {"figure": name, "count": count}) for name, count in tally if count]


def _enlist_from_file(muster: Muster, scenario: Scenario) -> list[Listed]:
    listed: list[Listed] = []
    findings = Findings()
    for side, recruits in ((Side.BAND, scenario.band), (Side.ENEMY, scenario.enemy)):
        for number, recruit in enumerate(recruits, start=1):
            with findings.under(f"{side}[{number}]"):
                for n, each in enumerate(muster.enlist(recruit, side)):
                    at = recruit.at[n : n + 1] if recruit.count > 1 else recruit.at
                    listed.append((each, recruit.but(at=at)))
    findings.report(capital(FILE))
    return listed


def _place_from_file(battle: Battle, listed: list[Listed]) -> None:
    plan = battle.fight.plan
    placed = [(battle.roster[each.profile.id], recruit) for each, recruit in listed if recruit.at]
    findings = Findings()
    for who, recruit in sorted(placed, key=lambda pair: pair[0].side is plan.advantaged):
        with findings.under(f"{who.side}.{who.id}.at"):
            place(battle, who, recruit.at, recruit.facing, revealed=recruit.revealed)
    findings.report(capital(FILE))
