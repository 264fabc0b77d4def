"""Playing as one who knows no secret, so that neither a name nor a refusal can find one."""

from warlog.application.input.candidates import readings
from warlog.application.journal.history import History
from warlog.domain.core.declarations import Takes
from warlog.domain.core.errors import AmbiguousName, Refused, WarlogError
from warlog.domain.core.names import slug
from warlog.domain.model.game import Game
from warlog.domain.play import DiceSource, play
from warlog.domain.rules.commands import Command, Rolling
from warlog.projections.audience import Audience
from warlog.projections.odds.stage import Stage
from warlog.projections.preview import is_accepted

NOT_NOW = "That cannot be done just now. Ask the game master."
_COULD_NAME_A_SECRET = (Takes.TARGET, Takes.WHO, Takes.PERSON, Takes.ABOUT)
_THROWAWAY = DiceSource(seed=-1, may_ask=False)


def rehearsed(stage: Stage, command: Command, aliases: dict[str, str]) -> Command:
    """Try it on a copy of the players' game, and return it as the true game must be told it.

    Whoever it names goes by their true id, so that no name is looked up among the secret ones.
    """
    unrolled = command.but(dice=()) if isinstance(command, Rolling) else command
    try:
        with stage.set() as copy:
            resolved = play(copy, unrolled, _THROWAWAY).command
    except AmbiguousName as doubt:
        pairs = zip(readings(command, doubt), readings(unrolled, doubt), strict=False)
        accepted = [reading for reading, tried in pairs if is_accepted(stage, tried)]
        if len(accepted) != 1:
            raise
        return rehearsed(stage, accepted[0], aliases)
    true_ids = {slug(alias): id for id, alias in aliases.items()}
    names = {
        each.name: getattr(resolved, each.name)
        for each in command.parameters()
        if each.takes in _COULD_NAME_A_SECRET and getattr(command, each.name)
    }
    ids = {field: true_ids.get(id, id) for field, id in names.items() if isinstance(id, str)}
    return command.but(**ids)


def refusal_on(stage: Stage, command: Command, dice: DiceSource) -> WarlogError:
    """What to say when the true game has refused: what the players' own says, or else nothing."""
    with stage.set() as copy:
        try:
            play(copy, command, dice._replace(seed=_THROWAWAY.seed))
        except WarlogError as error:
            return error
    return Refused(NOT_NOW)


class PlayersHistory(History):
    """For a question that has no `--for`: every game that it gives is the players'."""

    def __init__(self, history: History) -> None:
        super().__init__(history.journal)
        self.head_cache = history.head_cache

    def game(self, entry: int | None = None, audience: Audience = Audience.PLAYERS) -> Game:
        return super().game(entry, Audience.PLAYERS)
