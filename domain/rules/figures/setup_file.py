"""Moving a running campaign in from a set-up file, whose keys are those of `set`."""

from typing import Any, NamedTuple

from warlog.domain.core import limits
from warlog.domain.core.documents import field_name, plain_keys
from warlog.domain.core.errors import UnknownName, Unreadable
from warlog.domain.core.findings import Findings
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Profile
from warlog.domain.rules.characters.creation import enlist
from warlog.domain.rules.figures.assignment import Operator, assign, built_shorthand
from warlog.domain.rules.figures.groups.heroes import HEROES
from warlog.domain.rules.figures.groups.story import PEOPLE, THREADS
from warlog.domain.rules.figures.parsers import flag, short_text
from warlog.domain.rules.figures.paths import Place, locate, place_at
from warlog.domain.rules.story.people import block_called, meet, person_for
from warlog.domain.rules.story.threads import open_thread

_ROSTERS = (HEROES.name, PEOPLE.name, THREADS.name)


class _Change(NamedTuple):
    key: str
    """As the file has it, for reporting a mistake."""
    place: Place
    operator: Operator
    value: object


def apply_setup(game: Game, document: dict[str, Any], findings: Findings) -> None:
    """Add the file's heroes, people and threads, then set each figure after those it needs."""
    for key, value in document.items():
        if _is_roster(key, value):
            _enlist_all(game, key, value, findings)
    changes = []
    for key, value in document.items():
        changes += _changes(game, key.split("."), value, findings)
    for change in sorted(changes, key=lambda change: change.place.order):
        with findings.under(change.key):
            assign(game, change.place, change.operator, change.value)


def _is_roster(key: str, value: object) -> bool:
    return field_name(key) in _ROSTERS and isinstance(value, dict)


def _enlist_all(game: Game, key: str, roster: dict[str, object], findings: Findings) -> None:
    group = field_name(key)
    most = limits.COUNT if group == HEROES.name else limits.STORY
    limits.at_most(most, len(roster), f"{group} in a set-up")
    for written, sheet in roster.items():
        with findings.under(f"{key}.{written}"):
            is_an_id = written == written.lower()
            name = short_text(game, written.title() if is_an_id else written)
            if group == HEROES.name:
                enlist(game, name, veteran=False)
            if not isinstance(sheet, dict):
                raise Unreadable(f"Each of the {group} is a table of figures.")
            if group != HEROES.name:
                _add_to_the_story(game, group, name, plain_keys(sheet))


def _add_to_the_story(game: Game, group: str, name: str, sheet: dict[str, Any]) -> None:
    """One that is secret is so from the start, or the founding would tell of it."""
    secret = flag(game, sheet.get("secret", False))
    if group == THREADS.name:
        open_thread(game, name, (), secret=secret)
    elif block := block_called(game, name):
        person_for(game, block)
    else:
        meet(game, Profile(name=name), secret=secret)


def _changes(game: Game, path: list[str], value: object, findings: Findings) -> list[_Change]:
    """Follow tables down until they reach a figure. A key with a mistake gives no change."""
    changes = []
    with findings.under(".".join(path)):
        if isinstance(value, dict):
            changes = _changes_in_table(game, path, value, findings)
        else:
            changes = [_with_sound_items(game, _change(game, path, value), findings)]
    return changes


def _changes_in_table(
    game: Game, path: list[str], table: dict[str, object], findings: Findings
) -> list[_Change]:
    key = ".".join(path)
    if place := _figure_at(game, path):
        return [_Change(key, place, Operator.SET, table)]
    changes = []
    for inner_key, value in table.items():
        # A hero's name may hold a full stop. Any other quoted key with one is a path.
        steps = [inner_key] if _is_roster(key, table) else inner_key.split(".")
        changes += _changes(game, [*path, *steps], value, findings)
    return changes


def _change(game: Game, path: list[str], value: object) -> _Change:
    key = ".".join(path)
    if meant := built_shorthand(key, value):
        return _Change(key, place_at(game, meant.key.split(".")), meant.operator, meant.value)
    return _Change(key, place_at(game, path), Operator.SET, value)


def _figure_at(game: Game, path: list[str]) -> Place | None:
    """The figure that a table is the value of, unless the table only leads to figures."""
    try:
        place, _ = locate(game, path)
    except UnknownName:
        return None
    lacks_its_key = place.figure.key is not None and not place.key
    return None if lacks_its_key else place


def _with_sound_items(game: Game, change: _Change, findings: Findings) -> _Change:
    """Report each bad table of a list under its number, and keep the sound ones."""
    tables = change.value
    if not (isinstance(tables, list) and all(isinstance(each, dict) for each in tables)):
        return change
    sound = []
    for number, table in enumerate(tables, start=1):
        with findings.under(f"{change.key}[{number}]"):
            change.place.figure.parse(game, [table])
            sound.append(table)
    return change._replace(value=sound)
