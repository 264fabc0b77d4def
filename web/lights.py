"""What is lit on the board: all that the piece in hand can reach, as the rules have it."""

from functools import cached_property
from typing import Any

from warlog.domain.rules.commands import Command
from warlog.domain.rules.missions.reach import Reach, Spot, reaches_of
from warlog.projections.preview import is_accepted
from warlog.web.view import View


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

    @property
    def commands(self) -> set[type[Command]]:
        """Those that can be given on the board."""
        return {type(reach.offer.command) for reach in self._reaches}

    def on(self, spot: Spot, id: str) -> list[Reach]:
        """What can be done to one thing."""
        return self._by_thing.get((spot, id), [])

    def chosen(self) -> list[Reach]:
        """What can be done to the thing that was clicked."""
        for spot in Spot:
            if id := self._view.query.get(spot.name.lower()):
                return self.on(spot, id)
        return []

    def token(self, id: str, place: str) -> dict[str, Any]:
        """The attributes of a token's element. A form may ask for the `place` that it is in."""
        name = self._view.world.name_of(id)
        if id in self.movers:
            is_held = self.was_picked_up and id == self.in_hand
            attributes = _picker("hand", id, name, is_held)
        else:
            attributes = self._target(Spot.TOKEN, id, name)
        return attributes | {"data-place": place}

    def place(self, id: str, name: str) -> dict[str, Any]:
        """The same for a cell. A piece that was picked up is put down with one click."""
        reaches = self.on(Spot.PLACE, id)
        if self.was_picked_up and len(reaches) == 1:
            action = self._view.offered(reaches[0].offer)
            assert action
            attributes = _button(action.label) | action.attributes
        else:
            attributes = self._target(Spot.PLACE, id, name)
        return attributes | {"data-place": id}

    def aspect(self, id: str, name: str) -> dict[str, Any]:
        return self._target(Spot.ASPECT, id, name)

    def _target(self, spot: Spot, id: str, name: str) -> dict[str, Any]:
        if not self.on(spot, id):
            return {}
        pick = spot.name.lower()
        return _picker(pick, id, name, self._view.query.get(pick) == id)

    @cached_property
    def _reaches(self) -> list[Reach]:
        if self._encounter is None:
            return []
        of = reaches_of(self._encounter.kind).of
        return list(filter(self._is_legal, of(self._view.game, self._encounter, self.in_hand)))

    @cached_property
    def _by_thing(self) -> dict[tuple[Spot, str], list[Reach]]:
        by_thing: dict[tuple[Spot, str], list[Reach]] = {}
        for reach in self._reaches:
            by_thing.setdefault((reach.spot, reach.id), []).append(reach)
        return by_thing

    def _is_legal(self, reach: Reach) -> bool:
        command = reach.offer.command
        if not self._view.viewer.may(command):
            return False
        return reach.is_sure or is_accepted(self._view.stage, command)


def _button(label: str) -> dict[str, Any]:
    return {"role": "button", "tabindex": 0, "aria-label": label, "data-lit": ""}


def _picker(pick: str, id: str, label: str, is_picked: bool) -> dict[str, Any]:
    return _button(label) | {
        "aria-pressed": str(is_picked).lower(),
        "data-pick": pick,
        "data-value": id,
        "data-clears": " ".join(spot.name.lower() for spot in Spot),
    }
