"""The words for what befell the units of a hex war. An army's name is plural."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from warlog.projections.accounts.field import Names
from warlog.projections.accounts.words import clauses
from warlog.projections.encounters.overworld.account.record import KILLS, Incident, What

_WORDS = {
    What.DESTROYED: "{by} destroyed {who}",
    What.DESTROYED_ATTACKING: "{who} were destroyed attacking {by}",
    What.IMPERILLED: "{who} took losses from {thing}",
    What.PERISHED: "{who} were lost to {thing}",
    What.RESTORED: "{who} regained strength",
    What.WON_OVER: "{who} changed sides",
    What.CAPTURED: "{by} captured {who}",
    What.ESCAPED: "{who} slipped away from {by}",
    What.RESCUED: "{who} {was} rescued",
    What.RELEASED: "{who} {was} released",
    What.SCHEMED: "{who} brought off {thing}",
    What.FOUND: "{who} recovered {thing}",
    What.ARRIVED: "{who} joined the war",
    What.DISMISSED: "{who} left the war",
}
_SETBACKS = (What.BEATEN, What.REPULSED)
_STOCK_THINGS = {"Supplies": "supplies", "Pitfall": "a pitfall"}
"""Those of a quick war, which the table has not named."""


def told(incidents: Sequence[Incident], names: Names) -> Iterator[str]:
    """One round's. Those of a kind are joined, and a capture to the victory that made it."""
    sentences: list[list[str]] = []
    previous = None
    deeds = [each for each in incidents if each.what not in _SETBACKS]
    for _, run in groupby(deeds, lambda each: (each.what, each.by, each.thing)):
        first, *rest = run
        everyone = dict.fromkeys(each.who for each in (first, *rest))
        text = told_of(first, names, *everyone)
        if first.by and first.thing:
            text += f", thanks to {_called(first.thing)}"
        is_the_victor = previous and previous.what in KILLS and previous.by == first.by
        if previous and is_the_victor and first.what is What.CAPTURED:
            joint = "and" if previous.what is What.DESTROYED else "who"
            sentences[-1][-1] += f", {joint} captured {names(*everyone)}"
        elif previous and previous.what is first.what and first.what not in KILLS:
            sentences[-1].append(text)
        else:
            sentences.append([text])
        previous = first
    yield from map(clauses, sentences)
    if setbacks := _setbacks(incidents, names):
        yield setbacks


def _setbacks(incidents: Sequence[Incident], names: Names) -> str:
    """The fights that destroyed nobody. Those lost by an army that then fell are left out."""
    fallen = {each.who for each in incidents if each.what in KILLS}
    beaten: dict[str, list[str]] = {}
    for each in incidents:
        if each.what in _SETBACKS and each.who not in fallen:
            beaten.setdefault(each.by, []).append(each.who)
    victors: dict[str, list[str]] = {}
    for by, losers in beaten.items():
        verb = "weakened" if by in fallen else "the better of"
        victors.setdefault(f"had {verb} {names(*dict.fromkeys(losers))}", []).append(by)
    return clauses(f"{names(*everyone)} {deed}" for deed, everyone in victors.items())


def _called(thing: str) -> str:
    return _STOCK_THINGS.get(thing, f'"{thing}"')


def told_of(incident: Incident, names: Names, *everyone: str) -> str:
    """`Ash Pikes under Maren destroyed Fen Riders`. With `everyone`, it befell each of them."""
    who = names(*everyone or [incident.who])
    if incident.what is What.DESTROYED and not incident.by:
        return f"{who} were destroyed"
    by = names(incident.by) if incident.by else ""
    if incident.leader and incident.what is What.DESTROYED:
        by += f" under {names(incident.leader)}"
    was = "were" if len(everyone) > 1 else "was"
    return _WORDS[incident.what].format(who=who, by=by, was=was, thing=_called(incident.thing))
