"""Enlisting and placing those whom a battle's file lists, with every mistake reported at once."""

from collections.abc import Iterator
from typing import NamedTuple

from warlog.domain.core.english import capital
from warlog.domain.core.findings import Findings
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Profile, Side
from warlog.domain.encounters.battle.setup.file import THE_FILE, BattleFile, Recruit
from warlog.domain.encounters.battle.setup.muster import Muster
from warlog.domain.encounters.battle.setup.placing import place
from warlog.domain.encounters.battle.state import Battle


class Placement(NamedTuple):
    """Where the file puts one individual, or its decoys."""

    who: str
    areas: tuple[Area, ...]
    facing: Facing | None
    revealed: bool


def enlist_from_file(muster: Muster, written: BattleFile) -> list[Placement]:
    """Enlist both sides, and return where they are to stand once the fight is open."""
    placements: list[Placement] = []
    findings = Findings()
    for side, recruits in ((Side.BAND, written.band), (Side.ENEMY, written.enemy)):
        for number, recruit in enumerate(recruits, start=1):
            with findings.under(f"{side}[{number}]"):
                profiles = muster.enlist(recruit, side)
                placements += _placements(recruit, profiles)
    findings.report(capital(THE_FILE))
    return placements


def place_from_file(battle: Battle, placements: list[Placement]) -> None:
    """The side that lacks the advantage is placed first."""

    def has_advantage(placement: Placement) -> bool:
        return battle.roster[placement.who].side is battle.terms.advantaged

    findings = Findings()
    for placement in sorted(placements, key=has_advantage):
        who = battle.roster[placement.who]
        with findings.under(f"{who.side}.{who.id}.at"):
            place(battle, who, placement.areas, placement.facing, revealed=placement.revealed)
    findings.report(capital(THE_FILE))


def _placements(recruit: Recruit, profiles: list[Profile]) -> Iterator[Placement]:
    if not recruit.at:
        return
    for index, profile in enumerate(profiles):
        areas = recruit.at if recruit.count == 1 else (recruit.at[index],)
        yield Placement(profile.id, areas, recruit.facing, recruit.revealed)
