"""What a release promises, as plain data."""

from tests.table import Table
from warlog import application
from warlog.cli.catalogue import every_declaration
from warlog.domain.catalogue import every_event

QUESTIONS = (
    "note Hello",
    "undo",
    "next",
    "log -n 1",
    "log --all -n 1",
    "why army",
    "diff 1",
    "lines",
    "stats",
    "check",
    "list developments",
    "list units",
    "list regions",
    "list missions",
    "export",
    "replay",
    "plan",
    "plan militia",
    "plan militia:9",
    "odds check 1 --against 1",
    "odds plan feed",
    "session start",
    "npc add Odo",
    "thread add Why? --about mira",
    "note Hello --about mira --secret",
    "brief",
    "show mira",
    "list npcs",
    "list threads",
    "list notes",
    "list sessions",
    "list stunts",
    "list foes",
    "forecast conquest north-oaks --runs 1",
)
UNPROMISED = ("facts", "standing", "spread")
"""The keys inside these are wording, or figures."""
REFERENCE = "#/$defs/"
ONE_TO_SEVERAL = ("one", "several")
"""A parameter that takes several values still takes one."""


def surface():
    commands = sorted(every_declaration().items())
    events = sorted(every_event().items())
    return {
        "commands": {words: _parameters(command) for words, command in commands},
        "events": {f"{name}@{event.schema_version}": _fields(event.model_json_schema()) for name, event in events},
        "json": _json_keys(),
        "python": dict.fromkeys(application.__all__, True),
    }


def broken(released, now, path=""):
    """What was released and is now missing or different. Additions break nothing."""
    if isinstance(released, dict) and isinstance(now, dict):
        for key, value in released.items():
            if key in now:
                yield from broken(value, now[key], f"{path}/{key}")
            else:
                yield f"{path}/{key} is gone"
    elif isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        for number, pair in enumerate(zip(released, now, strict=True)):
            yield from broken(*pair, f"{path}/{number}")
    elif released != now and (released, now) != ONE_TO_SEVERAL:
        yield f"{path} was {released!r}, and is {now!r}"


def by_shape(fields):
    """An event's schema with each class put in place of its name, since no name is stored."""

    def inlined(part):
        if isinstance(part, list):
            return [inlined(each) for each in part]
        if isinstance(part, dict):
            return {key: inlined(each) for key, each in part.items()}
        if isinstance(part, str) and part.startswith(REFERENCE):
            return inlined(fields[part.removeprefix(REFERENCE)])
        return part

    return inlined(fields[""])


def _parameters(command):
    places = [each for each in command.parameters() if not each.flag]
    parameters = {
        each.name: {
            "typed as": each.flag or places.index(each),
            "short": getattr(each.declared, "short", ""),
            "takes": _how_many(each),
            "choices": dict.fromkeys(each.choices, True),
        }
        for each in command.parameters()
    }
    return parameters | {"(required)": [each.name for each in command.parameters() if each.required]}


def _how_many(parameter):
    if parameter.is_switch:
        return "nothing"
    return "several" if parameter.repeats else "one"


def _fields(schema):
    """Events are stored without their defaults, so a default is part of the format."""
    parts = {"": schema} | schema.get("$defs", {})
    return {name: _class_fields(part) for name, part in parts.items()}


def _class_fields(schema):
    if "enum" in schema:
        return dict.fromkeys(schema["enum"], True)
    fields = {name: _plain(field) for name, field in schema.get("properties", {}).items()}
    return {"(required)": schema.get("required", [])} | fields


def _plain(field):
    return {key: value for key, value in field.items() if key not in ("title", "description")}


def _json_keys():
    table = Table().with_heroes()
    table("season start", "skirmish start --quick", "skirmish end success", "gather --dice food=6,5,4")
    return {line: _keys(table.json(line)) for line in QUESTIONS}


def _keys(value):
    if isinstance(value, dict):
        return {key: key in UNPROMISED or _keys(each) for key, each in value.items()}
    if isinstance(value, list) and value:
        return {"(each)": _keys(value[0])}
    return True
