"""What the challenge phase and the four conflicts have in common."""

from __future__ import annotations

from warlog.domain.core.values import Value
from warlog.domain.fate.facts import Fact, Predicate
from warlog.domain.fate.tasks import Task
from warlog.domain.fate.zones import Zone, routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.fate.checks import Check
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.missions.encounter import Encounter


class Turn(Value):
    """Whose turn it is, and how much of it is spent."""

    who: str
    acted: bool = False
    moved: bool = False
    must_attack: bool = False

    @property
    def fresh(self) -> bool:
        """Whether nothing has been done on it yet."""
        return not (self.acted or self.moved or self.must_attack)


class Opening(Value):
    """A stunt that its holder may use now, until the next action begins."""

    who: str
    stunt: str
    about: str = ""

    def is_for(self, who: Character, stunt: Stunt) -> bool:
        return self.who == who.id and self.stunt == stunt.id


class Fight(Encounter):
    """An encounter that is played by the Fate rules."""

    party: int
    """How many heroes set out. It does not shrink as they fall."""
    autarch_points: int
    characters: dict[str, Character]
    aspects: dict[str, Aspect]
    """All but the campaign's, and those that are part of a character or zone."""
    scenario: str = ""
    zones: dict[str, Zone] = {}
    waiting: list[str] = []
    """Those who have yet to begin a turn in this exchange, the next first."""
    delaying: list[str] = []
    turn: Turn | None = None
    last_turn: Turn | None = None
    """Its owner may still take their free move, until someone else does something."""
    between_exchanges: bool = True
    check: Check | None = None
    last_check: Check | None = None
    agenda: tuple[Task, ...] = ()
    openings: list[Opening] = []
    spent: list[tuple[str, str]] = []
    """Who has used up which stunt for this exchange."""
    remembered: list[Fact] = []
    """What stunts must know for the rest of the fight."""
    killed: list[str] = []
    walked_away: list[str] = []
    """Those who are out of the fight without having been taken out."""

    @property
    def actor(self) -> str | None:
        return self.turn.who if self.turn else None

    @property
    def busy(self) -> bool:
        """Whether an action is still being resolved."""
        return bool(self.check or self.agenda)

    @property
    def awaits_an_answer(self) -> bool:
        return self.busy

    @property
    def untouched(self) -> bool:
        """Whether no one has done anything yet, so that set-up can still change."""
        return self.exchange <= 1 and self.between_exchanges

    @property
    def ready(self) -> bool:
        """Whether the set-up has all that play needs."""
        return True

    @property
    def setting_up(self) -> bool:
        return self.untouched and not self.ready

    @property
    def fallen(self) -> list[Character]:
        """Those who have been taken out."""
        gone = [each for each in self.characters.values() if each.out]
        return [each for each in gone if each.id not in self.walked_away]

    def standing(self, side: Side | None = None) -> list[Character]:
        """Those who are still in the fight, on one side or on both."""
        everyone = self.characters.values()
        return [each for each in everyone if not each.out and side in (None, each.side)]

    def in_zone(self, zone: str, side: Side | None = None) -> list[Character]:
        return [each for each in self.standing(side) if each.zone == zone]

    def place_name(self, id: str) -> str:
        return self.zones[id].title if id in self.zones else id

    def way_in(self, who: Character) -> str:
        """A hero arrives beside a companion, and anyone else as far from the enemy as can be."""
        companions = [each.zone for each in self.standing(who.side) if each.zone]
        if who.ours and companions:
            return companions[0]
        enemies = [each.zone for each in self.standing(who.side.other) if each.zone]
        ways_from_them = [routes(self.zones, zone) for zone in enemies]

        def distance(zone: str) -> int:
            return min((len(ways[zone]) for ways in ways_from_them), default=0)

        return max(self.zones, key=distance)

    def points_of(self, who: Character) -> int:
        """The fate points that they can spend. The opposition share the Autarch's."""
        if not who.ours:
            return self.autarch_points
        return self.characters[who.purse or who.id].fate_points

    def has_wounded(self, attacker: Character, target: Character) -> bool:
        """Only a stunt that cares keeps count."""
        return Fact(attacker.id, Predicate.WOUNDED, target.id) in self.remembered

    def change(self, id: str, **changes: object) -> None:
        """For events to use as they apply."""
        self.characters[id] = self.characters[id].but(**changes)

    def forget_exit(self, id: str) -> None:
        """For events to use as they apply: it no longer counts how this one left the fight."""
        self.killed = [each for each in self.killed if each != id]
        self.walked_away = [each for each in self.walked_away if each != id]

    def names(self) -> dict[str, str]:
        return {id: each.name for id, each in self.characters.items()}

    def player_of(self, id: str) -> str:
        return self.characters[id].player if id in self.characters else ""
