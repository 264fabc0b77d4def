"""The words for the talks' own events."""

from warlog.domain.core.english import listed
from warlog.domain.encounters.diplomacy import events
from warlog.domain.encounters.diplomacy.pieces import Issue, Source
from warlog.domain.fate.state import Fight
from warlog.domain.model.fate.terms import Side
from warlog.projections.fate.wording import opening, place
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail

narrates = Wordings()

narrates.nothing_of(events.IssueRuled)


@narrates(events.DiplomacyOpened)
def opened(event: events.DiplomacyOpened, narrator: Narrator[Fight]) -> Narration:
    across = f" with {narrator.name(event.counterpart)}" if event.counterpart else ""
    return opening(event, narrator, f"Talks{across} begin")


@narrates(events.IssuesRaised)
def raised(event: events.IssuesRaised, narrator: Narrator[Fight]) -> Sentences:
    def titled(issue: Issue) -> str:
        whose = f" for {narrator.name(issue.faction)}" if issue.faction else ""
        return f'"{issue.name}"{whose}'

    yield f"The issues are {listed(map(titled, event.issues))}."
    if event.head_start:
        yield f"With no goodwill, the opposition starts with {event.head_start} support on each."


@narrates(events.Attached)
def attached(event: events.Attached, narrator: Narrator[Fight]) -> Narration:
    return f"{narrator.name(event.who)} takes up {_quoted(narrator, event.issue)}."


@narrates(events.KnockedOff)
def knocked_off(event: events.KnockedOff, narrator: Narrator[Fight]) -> Narration:
    return f"{narrator.name(event.who)} is knocked off {_quoted(narrator, event.issue)}."


@narrates(events.SupportGained)
def gained(event: events.SupportGained, narrator: Narrator[Fight]) -> Sentences:
    issue = event.issue
    match event.source:
        case Source.BURNING:
            cause = "A burned invoke puts"
        case Source.DJINN:
            cause = f"Through {narrator.name(event.who)}, the Sapphire Djinn puts"
        case Source.ARGUMENT:
            cause = f"{narrator.name(event.who)} wins"
    yield f'{cause} {event.by} support on "{issue.name}".'
    yield detail(_standing(issue))


@narrates(events.SupportRuled)
def support_ruled(event: events.SupportRuled, _: Narrator[Fight]) -> Sentences:
    issue = event.issue
    whose = "the heroes'" if event.side is Side.STRONGHOLD else "the opposition's"
    yield f'The table sets {whose} support on "{issue.name}" to {issue.support(event.side)}.'
    yield detail(_standing(issue))


@narrates(events.IssueReopened)
def reopened(event: events.IssueReopened, _: Narrator[Fight]) -> Sentences:
    yield f'"{event.issue.name}" is open again.'
    yield detail(_standing(event.issue))


@narrates(events.IssuesClaimed)
def claimed(event: events.IssuesClaimed, narrator: Narrator[Fight]) -> Narration:
    side = "The heroes claim" if event.side is Side.STRONGHOLD else "The opposition claims"
    return f"{side} {listed(_quoted(narrator, id) for id in event.issues)}."


@narrates(events.Befriended)
def befriended(event: events.Befriended, narrator: Narrator[Fight]) -> Narration:
    friends = listed(map(narrator.name, event.friendship.between))
    return f'"{event.friendship.name}" makes friends of {friends}.'


@narrates(events.SingledOut)
def singled_out(event: events.SingledOut, narrator: Narrator[Fight]) -> Narration:
    does = "will act twice in this exchange" if event.twice else "sits this exchange out"
    return detail(f"{narrator.name(event.who)} {does}.")


@narrates(events.SecondTurnCame)
def second_turn(event: events.SecondTurnCame, narrator: Narrator[Fight]) -> Narration:
    return f"{narrator.name(event.who)} takes the floor again."


def _quoted(narrator: Narrator[Fight], issue: str) -> str:
    return f'"{place(narrator, issue)}"'


def _standing(issue: Issue) -> str:
    return f"It stands at {issue.ours} for the heroes, {issue.theirs} for the opposition."
