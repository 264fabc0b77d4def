"""What the game master does about the seats, and a seat's plea to have an entry taken back."""

from typing import Annotated

from warlog.application.seats.taking_back import latest_entry_of
from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose
from warlog.projections.narration import Sentence
from warlog.web.access.seating import SeatRules
from warlog.web.tasks.task import Bench, Outcome, Task

Player = Annotated[str, Argument(Takes.PLAYER, "Whose.")]


class Revoke(Task, words="revoke a seat"):
    """Stop a player's address from working, and give them a new one."""

    player: Player

    def work(self, bench: Bench) -> Outcome:
        [player] = _players(bench, (self.player,))
        bench.seats().revoke(player)
        return Outcome([Sentence(f"{player} has a new address. The old one no longer works.")])


class RuleTheSeats(Task, words="set the seats"):
    """Say what the players may do from their own seats."""

    absent: Annotated[tuple[str, ...], Option(Takes.PLAYER, "Any seat may play for these.")] = ()
    no_typed_dice: Annotated[bool, Switch("warlog rolls for the seats.")] = False
    read_only: Annotated[bool, Switch("The seats can look, and not play.")] = False

    def work(self, bench: Bench) -> Outcome:
        rules = SeatRules(
            absent=_players(bench, self.absent),
            may_type_dice=not self.no_typed_dice,
            is_read_only=self.read_only,
        )
        bench.seats().rule(rules)
        return Outcome([Sentence("The seats follow these rules from now on.")])


class Plead(Task, words="ask to undo"):
    """Ask the game master to take back your last entry, with all that has followed it."""

    open_to = Opening(Giver.ANY_PLAYER)

    def work(self, bench: Bench) -> Outcome:
        seat = bench.viewer.seat
        with bench.campaign() as campaign:
            entry = latest_entry_of(campaign.history(), seat) if seat else None
        if seat is None or entry is None:
            raise Refused("You have made no entry lately.")
        bench.seats().plead(seat.player, entry)
        return Outcome([Sentence(f"The game master has been asked to take back entry {entry}.")])


class Decline(Task, words="decline"):
    """Let the entry stand that a player asked to have taken back."""

    player: Player

    def work(self, bench: Bench) -> Outcome:
        [player] = _players(bench, (self.player,))
        with bench.campaign() as campaign:
            bench.seats().decline(player, campaign.head)
        return Outcome([Sentence("The entry stands.")])


def _players(bench: Bench, typed: tuple[str, ...]) -> tuple[str, ...]:
    with bench.campaign() as campaign:
        players = campaign.history().world.campaign.players
    return tuple(choose(each, players, "player") for each in typed)


TASKS: tuple[type[Task], ...] = (Revoke, RuleTheSeats, Plead, Decline)
