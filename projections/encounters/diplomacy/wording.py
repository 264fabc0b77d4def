"""The words for the talks' own events."""

from warlog.domain.core.english import listed
from warlog.domain.encounters.diplomacy import state
from warlog.domain.encounters.diplomacy.state import Diplomacy, Issue, Source
from warlog.domain.model.fate.terms import Side
from warlog.projections.fate.wording import opening
from warlog.projections.narration import Narrator, Said, Sentences, Wordings, detail

narrates = Wordings()


@narrates(state.DiplomacyOpened)
def opened(event: state.DiplomacyOpened, narrator: Narrator[Diplomacy]) -> Said:
    across = f" with {narrator.name(event.counterpart)}" if event.counterpart else ""
    return opening(event, narrator, f"Talks{across} begin")  # type: ignore[arg-type]


@narrates(state.IssuesRaised)
def raised(event: state.IssuesRaised, narrator: Narrator[Diplomacy]) -> Sentences:
    def titled(issue: Issue) -> str:
        return f'"{issue.name}"' + (f" for {narrator.name(issue.faction)}" if issue.faction else "")

    yield f"The issues are {listed(map(titled, event.issues))}."
    if event.head_start:
        yield f"With no goodwill, the opposition starts with {event.head_start} support on each."


@narrates(state.Attached)
def attached(event: state.Attached, narrator: Narrator[Diplomacy]) -> Said:
    return f"{narrator.name(event.who)} takes up {_quoted(narrator, event.issue)}."


@narrates(state.KnockedOff)
def knocked_off(event: state.KnockedOff, narrator: Narrator[Diplomacy]) -> Said:
    return f"{narrator.name(event.who)} is knocked off {_quoted(narrator, event.issue)}."


@narrates(state.SupportGained)
def gained(event: state.SupportGained, narrator: Narrator[Diplomacy]) -> Sentences:
    issue = event.issue
    match event.source:
        case Source.BURNING:
            cause = "A burned invoke puts"
        case Source.DJINN:
            cause = f"Through {narrator.name(event.who)}, the Sapphire Djinn puts"
        case Source.ARGUMENT:
            cause = f"{narrator.name(event.who)} wins"
    yield f'{cause} {event.by} support on "{issue.name}".'
    yield detail(f"It stands at {issue.ours} for the heroes, {issue.theirs} for the opposition.")


@narrates(state.IssuesClaimed)
def claimed(event: state.IssuesClaimed, narrator: Narrator[Diplomacy]) -> Said:
    side = "The heroes claim" if event.side is Side.STRONGHOLD else "The opposition claims"
    return f"{side} {listed(_quoted(narrator, id) for id in event.issues)}."


@narrates(state.Befriended)
def befriended(event: state.Befriended, narrator: Narrator[Diplomacy]) -> Said:
    friends = listed(map(narrator.name, event.friendship.between))
    return f'"{event.friendship.name}" makes friends of {friends}.'


@narrates(state.SingledOut)
def singled_out(event: state.SingledOut, narrator: Narrator[Diplomacy]) -> Said:
    does = "will act twice in this exchange" if event.twice else "sits this exchange out"
    return detail(f"{narrator.name(event.who)} {does}.")


@narrates(state.SecondTurnCame)
def second_turn(event: state.SecondTurnCame, narrator: Narrator[Diplomacy]) -> Said:
    return f"{narrator.name(event.who)} takes the floor again."


def _quoted(narrator: Narrator[Diplomacy], issue: str) -> str:
    return f'"{narrator.subject.place_name(issue)}"'
