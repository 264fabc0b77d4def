"""The words for the talks' own events."""

from warlog.domain.encounters.diplomacy import diplomacy
from warlog.domain.encounters.diplomacy.diplomacy import Diplomacy, Issue, Source
from warlog.domain.english import listed
from warlog.domain.fate.terms import Side
from warlog.projections.fate.wording import opening
from warlog.projections.telling import Lines, Said, Teller, detail, tells


@tells(diplomacy.DiplomacyOpened)
def opened(event: diplomacy.DiplomacyOpened, teller: Teller[Diplomacy]) -> Said:
    across = f" with {teller.name(event.counterpart)}" if event.counterpart else ""
    return opening(event, teller, f"Talks{across} begin")  # type: ignore[arg-type]


@tells(diplomacy.IssuesRaised)
def raised(event: diplomacy.IssuesRaised, teller: Teller[Diplomacy]) -> Lines:
    def titled(issue: Issue) -> str:
        return f'"{issue.name}"' + (f" for {teller.name(issue.faction)}" if issue.faction else "")

    yield f"The issues are {listed(map(titled, event.issues))}."
    if event.head_start:
        yield f"With no goodwill, the opposition starts with {event.head_start} support on each."


@tells(diplomacy.Attached)
def attached(event: diplomacy.Attached, teller: Teller[Diplomacy]) -> Said:
    return f"{teller.name(event.who)} takes up {_quoted(teller, event.issue)}."


@tells(diplomacy.KnockedOff)
def knocked_off(event: diplomacy.KnockedOff, teller: Teller[Diplomacy]) -> Said:
    return f"{teller.name(event.who)} is knocked off {_quoted(teller, event.issue)}."


@tells(diplomacy.SupportGained)
def gained(event: diplomacy.SupportGained, teller: Teller[Diplomacy]) -> Lines:
    issue = event.issue
    match event.source:
        case Source.BURNING:
            cause = "A burned invoke puts"
        case Source.DJINN:
            cause = f"Through {teller.name(event.who)}, the Sapphire Djinn puts"
        case Source.ARGUMENT:
            cause = f"{teller.name(event.who)} wins"
    yield f'{cause} {event.by} support on "{issue.name}".'
    yield detail(f"It stands at {issue.ours} for the heroes, {issue.theirs} for the opposition.")


@tells(diplomacy.IssuesClaimed)
def claimed(event: diplomacy.IssuesClaimed, teller: Teller[Diplomacy]) -> Said:
    side = "The heroes claim" if event.side is Side.STRONGHOLD else "The opposition claims"
    return f"{side} {listed(_quoted(teller, id) for id in event.issues)}."


@tells(diplomacy.Befriended)
def befriended(event: diplomacy.Befriended, teller: Teller[Diplomacy]) -> Said:
    friends = listed(map(teller.name, event.friendship.between))
    return f'"{event.friendship.name}" makes friends of {friends}.'


@tells(diplomacy.SingledOut)
def singled_out(event: diplomacy.SingledOut, teller: Teller[Diplomacy]) -> Said:
    does = "will act twice in this exchange" if event.twice else "sits this exchange out"
    return detail(f"{teller.name(event.who)} {does}.")


@tells(diplomacy.SecondTurnCame)
def second_turn(event: diplomacy.SecondTurnCame, teller: Teller[Diplomacy]) -> Said:
    return f"{teller.name(event.who)} takes the floor again."


def _quoted(teller: Teller[Diplomacy], issue: str) -> str:
    return f'"{teller.subject.place_name(issue)}"'
