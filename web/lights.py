"""What is lit on the board: all that the piece in hand can reach, as the rules have it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from warlog.domain.core.declarations import Takes
from warlog.domain.fate.actions.bases import ByCharacter
from warlog.domain.fate.state import Fight
from warlog.domain.rules.commands import Command, Offer
from warlog.domain.rules.missions.reach import Reach, Spot, reaches_of
from warlog.projections.preview import is_accepted
from warlog.web.actions import CHECKS
from warlog.web.posts import Post
from warlog.web.view import View

_ENDINGS = (" end", " concede")
_ON_A_BOARD = (
    Takes.WHO,
    Takes.TARGET,
    Takes.ASPECT,
    Takes.PLACE,
    Takes.ZONE,
    Takes.SCENE,
    Takes.TILE,
    Takes.HEX,
    Takes.FACING,
)


@dataclass
class _Candidate:
    """Trying an action takes a copy of the world, so it is put off until the page needs to know."""

    reach: Reach
    view: View

    @cached_property
    def is_legal(self) -> bool:
        command = self.reach.offer.command
        if not self.view.may(command):
            return False
        return self.reach.is_sure or is_accepted(self.view.stage, command)


class Lights:
    """The picks `hand`, and `token`, `place` or `aspect`, say what was clicked last."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._encounter = view.world.encounter if view.can_play else None

    @cached_property
    def movers(self) -> list[str]:
        """The tokens that can be picked up."""
        if self._encounter is None:
            return []
        return list(reaches_of(self._encounter.kind).movers(self._view.game, self._encounter))

    @property
    def was_picked_up(self) -> bool:
        return self._view.query.get("hand") in self.movers

    @property
    def in_hand(self) -> str | None:
        return self._view.query["hand"] if self.was_picked_up else next(iter(self.movers), None)

    @cached_property
    def commands(self) -> set[type[Command]]:
        """Those that can be given on the board."""
        found: set[type[Command]] = set()
        for candidates in self._by_thing.values():
            for each in candidates:
                command = type(each.reach.offer.command)
                if command not in found and each.is_legal:
                    found.add(command)
        return found

    @property
    def off_the_board(self) -> list[Offer]:
        """The offers that are left for the panel."""
        return [
            offer._replace(chore=True) if self._can_wait(offer.command) else offer
            for offer in self._view.offers
            if not self._is_on_the_board(offer.command)
        ]

    @property
    def likeliest(self) -> list[Offer]:
        """The first offer of all, if it is given on the board and no action is still open."""
        return [
            offer
            for offer in self._view.offers[:1]
            if self._is_on_the_board(offer.command) and not self._is_open
        ]

    @property
    def picked(self) -> tuple[Spot, str] | None:
        """The thing that was clicked."""
        for spot in Spot:
            if id := self._view.query.get(spot.name.lower()):
                return spot, id
        return None

    def lit(self, spot: Spot) -> list[str]:
        """The things of one kind to which something can be done."""
        return [id for kind, id in self._by_thing if kind is spot and self._is_lit(spot, id)]

    def on(self, spot: Spot, id: str) -> list[Reach]:
        """What can be done to one thing."""
        return list(self._legal(spot, id))

    def chosen(self) -> list[Reach]:
        """What can be done to the thing that was clicked."""
        return self.on(*self.picked) if self.picked else []

    def cost(self, place: str) -> str:
        """That of the first thing that can be done there."""
        return next((reach.cost for reach in self._legal(Spot.PLACE, place)), "")

    def check_on_token(self, id: str) -> Post | None:
        """The first check that can be made against it, whose odds it shows."""
        return self._first_check(Spot.TOKEN, id)

    def check_on_place(self, id: str) -> Post | None:
        return self._first_check(Spot.PLACE, id)

    def token(self, id: str, place: str | None, hint: str = "") -> dict[str, Any]:
        """The attributes of a token's element. A form may ask for the `place` that it is in."""
        name = self._view.world.names().get(id) or hint or id
        if id in self.movers:
            is_held = self.was_picked_up and id == self.in_hand
            attributes = _picker("hand", id, name, is_held)
        elif isinstance(self._view.world.encounter, Fight):
            attributes = self.fighter(id, name)
        else:
            attributes = self._target(Spot.TOKEN, id, name)
        return attributes | {"data-place": place}

    def fighter(self, id: str, name: str) -> dict[str, Any]:
        """Anyone's figures can be opened, even when nothing can be done to them."""
        attributes = _picker("token", id, name, self.picked == (Spot.TOKEN, id))
        return attributes if self._is_lit(Spot.TOKEN, id) else attributes | {"data-lit": None}

    def place(self, id: str, name: str) -> dict[str, Any]:
        """The same for a cell. A piece that was picked up is put down with one click."""
        reaches = self.on(Spot.PLACE, id) if self.was_picked_up else []
        if len(reaches) == 1:
            action = self._view.offered(reaches[0].offer)
            assert action
            attributes = _button(action.label) | action.attributes
        else:
            attributes = self._target(Spot.PLACE, id, name)
        return attributes | {"data-place": id}

    def aspect(self, id: str, name: str) -> dict[str, Any]:
        return self._target(Spot.ASPECT, id, name)

    @property
    def _is_open(self) -> bool:
        return isinstance(self._encounter, Fight) and self._encounter.busy

    def _is_on_the_board(self, command: Command) -> bool:
        return type(command) in self.commands and _is_aimed(command)

    def _can_wait(self, command: Command) -> bool:
        """Ending the encounter can, and so can the next action while this one is open."""
        is_next = self._is_open and isinstance(command, ByCharacter)
        return is_next or command.words.endswith(_ENDINGS)

    def _target(self, spot: Spot, id: str, name: str) -> dict[str, Any]:
        if not self._is_lit(spot, id):
            return {}
        return _picker(spot.name.lower(), id, name, self.picked == (spot, id))

    def _first_check(self, spot: Spot, id: str) -> Post | None:
        commands = (reach.offer.command for reach in self._legal(spot, id))
        return next((Post.of(each) for each in commands if isinstance(each, CHECKS)), None)

    def _is_lit(self, spot: Spot, id: str) -> bool:
        return next(self._legal(spot, id), None) is not None

    def _legal(self, spot: Spot, id: str) -> Iterator[Reach]:
        return (each.reach for each in self._by_thing.get((spot, id), ()) if each.is_legal)

    @cached_property
    def _by_thing(self) -> dict[tuple[Spot, str], list[_Candidate]]:
        by_thing: dict[tuple[Spot, str], list[_Candidate]] = {}
        if self._encounter is not None:
            of = reaches_of(self._encounter.kind).of
            for reach in of(self._view.game, self._encounter, self.in_hand):
                candidate = _Candidate(reach, self._view)
                by_thing.setdefault((reach.spot, reach.id), []).append(candidate)
        return by_thing


def _is_aimed(command: Command) -> bool:
    """Whether it names anything on the board. `Place every foe` does not."""
    aims = (each for each in command.parameters() if each.takes in _ON_A_BOARD)
    return any(getattr(command, each.name) for each in aims)


def _button(label: str) -> dict[str, Any]:
    return {"role": "button", "tabindex": 0, "aria-label": label, "data-lit": ""}


def _picker(pick: str, id: str, label: str, is_picked: bool) -> dict[str, Any]:
    return _button(label) | {
        "aria-pressed": str(is_picked).lower(),
        "data-pick": pick,
        "data-value": id,
        "data-clears": " ".join(spot.name.lower() for spot in Spot),
    }
