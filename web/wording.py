"""Words that were written for the terminal, as a page should say them."""

import re

from warlog.domain.core.declarations import Declaration, Parameter
from warlog.domain.core.english import capital, spaced
from warlog.domain.encounters import KINDS

_COMMAND = re.compile(r"`(?:warlog )?([^`]+)`")
_FLAG = re.compile(r"(?<![\w+-])--([a-z][a-z-]*)(?: [A-Z][A-Z=]+\b)?")
_CORRECTION = re.compile(r"set (?P<path>[\w.-]+?)(?P<sign>[+-]?=)(?P<value>[^ ]*)")
_SYNTAX = re.compile(r" (?:--|[A-Z]{2,}\b|\S*=).*")
"""All from a command's first flag, placeholder or assignment."""
_NOTATION = re.compile(r"\w:N\b|[A-Z]{3}[.-][A-Z]{3}")
_SENTENCE_BREAK = re.compile(r"(?<=\.) ")
_SIGNS = {"=": "to", "+=": "with", "-=": "without"}
_LABELS_OF_FLAGS = {"from": "file"}
_VERBS = ("add", "close", "end", "import", "plan", "prepare", "rename", "retire", "start")
KINDS_IN_WORDS = {
    "battle": "A tile battle",
    "challenge": "The challenge phase",
    "diplomacy": "Diplomacy",
    "infiltration": "Infiltration",
    "overworld": "A hex war",
    "skirmish": "Skirmish",
    "warfare": "Warfare",
}
_OBJECTS = {
    "challenge": "challenge phase",
    "diplomacy": "talks",
    "overworld": "hex war",
    "npc": "person",
    "session": "evening",
    "warfare": "war",
}
_DEEDS = {
    "aspect remove": "Remove the aspect",
    "aspect stronghold": "Write the Stronghold's aspect",
    "aspect waive": "Give up the aspect",
    "hero aspect": "Write the aspect",
    "hero asset": "Give the companion or item",
    "hero bind": "Bind the caster",
    "hero hurt": "Take the consequences",
    "hero raise": "Raise the skill",
    "hero recover": "Recover",
    "hero relate": "Write the relationship",
    "hero rescue": "Try the rescue",
    "hero return": "Bring the hero back",
    "hero skills": "Place the skills",
    "hero stunt": "Learn the stunt",
    "hero train": "Mark the advances",
    "mission choose": "Choose the hero",
    "mission party": "Pick the party",
    "npc edit": "Edit the person",
    "odds check": "Show the odds of a check",
    "odds plan": "Show the odds of a wish list",
    "scheme declare": "Declare the scheme",
    "season pass": "Pass the season",
    "session edit": "Edit the evening",
    "set": "Correct it",
    "threat cancel": "Cancel the threat",
    "threat pick": "Pick the threat's conflict",
    "threat remove": "Remove the threat",
    "upkeep end": "Close upkeep",
}
"""For the commands whose words do not turn into an order by themselves."""


def plain(text: str) -> str:
    """A command or a flag is called by the label that it has on a page."""
    text = _COMMAND.sub(lambda found: _quoted(_without_syntax(found[1])), text)
    return _FLAG.sub(lambda found: _quoted(_label_of(found[1])), text)


def hint_of(parameter: Parameter) -> str:
    """A field's help, without the sentences that only say how to type it."""
    sentences = _SENTENCE_BREAK.split(parameter.declared.help)
    return plain(" ".join(each for each in sentences if not _NOTATION.search(each)))


def title_of(declaration: type[Declaration]) -> str:
    """Its words. Only one encounter runs at a time, so the kind is named only to start one."""
    first_word, _, rest = declaration.words.partition(" ")
    is_of_a_kind = first_word in KINDS and rest != "start"
    return capital(rest if is_of_a_kind else declaration.words)


def deed_of(declaration: type[Declaration]) -> str:
    """Its title as an order. A list sorts by the thing, but a button begins with the verb."""
    if declaration.words in _DEEDS:
        return _DEEDS[declaration.words]
    title = title_of(declaration)
    thing, _, verb = title.lower().partition(" ")
    if verb not in _VERBS:
        return title
    whom = "heroes" if verb == "import" and thing == "hero" else _OBJECTS.get(thing, thing)
    return capital(f"{verb} the {whom}")


def _without_syntax(line: str) -> str:
    if found := _CORRECTION.match(line):
        figure = ": ".join(spaced(part) for part in found["path"].split(".") if part.islower())
        is_a_placeholder = not found["value"].strip(".") or found["value"].isupper()
        value = "" if is_a_placeholder else f" {_SIGNS[found['sign']]} {found['value']}"
        return f"set {figure}{value}"
    if found := _FLAG.match(line):
        return _label_of(found[1])
    return _SYNTAX.sub("", line)


def _label_of(flag: str) -> str:
    return _LABELS_OF_FLAGS.get(flag) or spaced(flag)


def _quoted(words: str) -> str:
    return f"\u201c{capital(words)}\u201d"
