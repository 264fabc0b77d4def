"""Starting a battle: for set-up by steps, from a file, or all at once."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.documents import read_model
from warlog.domain.core.english import capital
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.findings import Findings
from warlog.domain.core.names import match, new_id, slug
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Count
from warlog.domain.encounters.battle.events.setup import BattleOpened, FightOpened
from warlog.domain.encounters.battle.mechanics.aliases import veil_ambushers
from warlog.domain.encounters.battle.mechanics.people import reveal_people_in_view
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.encounters.battle.pieces.terms import Hotspot, Kind, Terms
from warlog.domain.encounters.battle.referee import proceed
from warlog.domain.encounters.battle.setup.begin import begin_fight
from warlog.domain.encounters.battle.setup.file import (
    THE_FILE,
    BattleFile,
    HotspotEntry,
    Recruit,
    as_if_written,
)
from warlog.domain.encounters.battle.setup.from_file import (
    Placement,
    enlist_from_file,
    place_from_file,
)
from warlog.domain.encounters.battle.setup.muster import Muster, known_figures
from warlog.domain.encounters.battle.setup.quick import make_up_sides, make_up_terms
from warlog.domain.encounters.battle.setup.starting_tiles import require_room
from warlog.domain.encounters.battle.setup.terms import StatingTerms, layered_terms
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.fielding import heroes_at_hand
from warlog.domain.rules.missions.start_encounter import (
    OurRole,
    Start,
    attacks_as,
    open_encounter,
    require_not_empty,
)

HOTSPOT_NAMES = ("Bridge", "Mill", "Ford", "Orchard", "Gate", "Ridge", "Well", "Barrow", "Causeway")


class StartBattle(
    Start, StatingTerms, words="battle start", example="battle start --quick --kind ambush"
):
    """Open a tile battle: as any mission's conflict, or standing alone.

    A mission's party joins the band. What is typed here overrules the file.
    """

    conflict = Conflict.WARFARE
    for_any_conflict = True

    quick: Annotated[
        bool,
        Switch("Make up whatever is not given, place everyone and begin."),
    ] = False
    file: Annotated[
        str | None, Option(Takes.CONTENTS, "The sides, map and terms, as TOML.", flag="from")
    ] = None
    heroes: Annotated[tuple[str, ...], Option(Takes.HERO, "Heroes in the band.", commas=True)] = ()
    units: Annotated[
        Tally,
        Option(Takes.TROOPS, "The band's units or figures. LENDER.UNIT is a loan."),
    ] = Tally()
    enemies: Annotated[Tally, Option(Takes.TROOPS, "The enemy's units, figures or foes.")] = Tally()
    hotspots: Annotated[
        Count | None,
        Option(Takes.NUMBER, "Make it an engagement of so many."),
    ] = None
    role: OurRole = None

    def run(self, game: Game) -> None:
        require_not_empty(self.file, "--from")
        with self.as_prepared(game, unless=bool(self.quick or self.file)) as start:
            start._open(game)

    def _open(self, game: Game) -> None:
        written = read_model(self.file, BattleFile, THE_FILE) if self.file else BattleFile()
        stakes = self.stakes(game, attacking=attacks_as(self.role))
        if written.title and not (self.title or game.world.mission):
            stakes = stakes.but(title=written.title)
        entries = self._hotspot_entries(written)

        muster = Muster(game, stakes, written)
        placements = enlist_from_file(muster, written)
        self._enlist_typed(muster)
        if self.quick:
            make_up_sides(muster, fights=max(1, len(entries)))

        hotspots = self._hotspots(muster, entries)
        opened = BattleOpened(stakes=stakes, in_mission=bool(game.world.mission), hotspots=hotspots)
        battle = open_encounter(game, opened)
        for enlisted in muster.events:
            battle.record(enlisted)
        if not battle.engagement:
            self._open_only_fight(game, battle, hotspots[0].plan, placements)
        elif placements:
            raise Unreadable("In an engagement, individuals are placed as each hotspot opens.")
        else:
            veil_ambushers(battle, battle.roster.values())
        reveal_people_in_view(game, battle)

    def _hotspot_entries(self, written: BattleFile) -> Sequence[HotspotEntry]:
        """There are none for a single battle."""
        if not self.hotspots:
            return written.hotspots
        if written.hotspots:
            raise Refused("The file already lists the hotspots.")
        if self.hotspots > len(HOTSPOT_NAMES):
            raise Refused(f"For more than {len(HOTSPOT_NAMES)} hotspots, list them in a file.")
        return [HotspotEntry(name=name) for name in HOTSPOT_NAMES[: self.hotspots]]

    def _enlist_typed(self, muster: Muster) -> None:
        """Those whom the options name, and the whole of a mission's party."""
        world = muster.game.world
        muster.enlist_all([Recruit(hero=name) for name in self.heroes], Side.BAND)
        if world.mission:
            missing = [hero.id for hero in heroes_at_hand(world) if not muster.has(hero.id)]
            muster.enlist_all([Recruit(hero=id) for id in missing], Side.BAND)
        muster.enlist_all(_recruits(muster, self.units), Side.BAND)
        muster.enlist_all(_recruits(muster, self.enemies), Side.ENEMY)

    def _hotspots(self, muster: Muster, entries: Sequence[HotspotEntry]) -> tuple[Hotspot, ...]:
        chance = muster.game.dice.shuffle() if self.quick else None
        if not entries:
            return (Hotspot(plan=self._terms(muster, Terms(), chance)),)
        names = muster.names()
        taken = {*muster.game.world.names(), *names}
        hotspots = []
        findings = Findings()
        for number, entry in enumerate(entries, start=1):
            with findings.under(f"hotspots[{number}]"):
                who = tuple(match(name, names.items(), "individual") for name in entry.who)
                id = new_id(entry.name, taken)
                taken.add(id)
                terms = self._terms(muster, entry, chance)
                hotspots.append(
                    Hotspot(id=id, name=entry.name, wave=entry.wave, plan=terms, who=who)
                )
        findings.report(capital(THE_FILE))
        return tuple(hotspots)

    def _terms(self, muster: Muster, of_hotspot: Terms, chance: Chance | None) -> Terms:
        """The attacker is the aggressor, unless the file, the hotspot or an option says not."""
        by_role = Terms() if muster.stakes.attacking else Terms(aggressor=Side.ENEMY)
        terms = layered_terms(by_role, muster.written, of_hotspot, self.typed_terms)
        return make_up_terms(terms, chance) if chance else terms

    def _open_only_fight(
        self, game: Game, battle: Battle, terms: Terms, placements: list[Placement]
    ) -> None:
        battle.record(FightOpened(plan=terms, members=tuple(battle.roster)))
        if not terms.kind.mapped:
            return
        require_room(battle)
        place_from_file(battle, placements)
        veil_ambushers(battle, battle.roster.values())
        if self.quick:
            begin_fight(game, battle)
            proceed(game, battle)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        yield cls(quick=True).offered(game, "a tile battle, set up at once")
        yield cls(quick=True, kind=Kind.AMBUSH).offered(game, "a tile ambush, set up at once")


def _recruits(muster: Muster, tally: Tally) -> Iterator[Recruit]:
    """Read `militia=2,gravewood.archers=1`. A figure's own name may have a dot in it too."""
    known = known_figures(muster.game.book)
    for name, count in tally:
        lender, _, unit = name.rpartition(".")
        is_lent = lender and unit and slug(name) not in known
        entry = {"figure": unit, "lender": lender} if is_lent else {"figure": name}
        if count:
            yield as_if_written(Recruit, {**entry, "count": count})
