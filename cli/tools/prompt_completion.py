"""Tab at the shell's prompt, which knows what is legal now and what the campaign holds."""

from collections.abc import Iterable
from itertools import pairwise

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from warlog.application.campaign import Campaign
from warlog.application.input.suggestions import values_for
from warlog.cli.catalogue import FIRST_WORDS, declarations
from warlog.cli.syntax.shorthand import in_full
from warlog.cli.syntax.words import split_at_prompt
from warlog.domain.core.declarations import Declaration, Parameter
from warlog.domain.core.errors import WarlogError
from warlog.domain.core.names import begins, slug
from warlog.domain.model.entries import Moment
from warlog.domain.model.game import Game
from warlog.projections.audience import Audience
from warlog.projections.command_line import quoted


class Completions(Completer):
    """The commands, flags and values that could come next."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterable[Completion]:
        begun = document.get_word_before_cursor(WORD=True)
        try:
            words = split_at_prompt(document.text_before_cursor.removesuffix(begun))
            with self._campaign.visit():
                fitting = self.candidates(words, begun)
                names = self._campaign.history().world.names()
        except WarlogError:
            return []
        return [
            Completion(quoted(each), -len(begun), display_meta=names.get(each)) for each in fitting
        ]

    def candidates(self, words: list[str], begun: str) -> list[str]:
        """Those that start as `begun` does, or failing that, those with a word that does."""
        running = Moment.of(self._campaign.history().world).kind
        words = in_full(words, lambda _: running)
        found = list(dict.fromkeys(self._after(words, begun)))
        starting = [each for each in found if each.casefold().startswith(begun.casefold())]
        return starting or [each for each in found if begins(slug(begun), slug(each))]

    def _after(self, words: list[str], begun: str) -> Iterable[str]:
        if not words:
            return self._first_words(begun)
        group = declarations(words[0])
        if declaration := group.get(" ".join(words[:2])) or group.get(words[0]):
            arguments = words[len(declaration.words.split()) :]
            return self._values(declaration, arguments, begun)
        return self._second_words(words, begun)

    def _first_words(self, begun: str) -> list[str]:
        """Those of legal play lead. The running encounter's own word is left out."""
        encounter = self._campaign.history().world.encounter
        kind = encounter.kind if encounter else None
        legal = [words[-1] if words[0] == kind else words[0] for words in self._legal_words()]
        if not begun:
            return legal
        return [*(word for word in legal if word.startswith(begun)), *FIRST_WORDS]

    def _second_words(self, words: list[str], begun: str) -> list[str]:
        """Those of legal play lead, and stand alone until something is typed."""
        legal = []
        if len(words) == 1:
            legal = [each[1] for each in self._legal_words() if each[:-1] == words]
        if legal and not begun:
            return legal
        return [*legal, *(each.split()[-1] for each in declarations(words[0]))]

    def _legal_words(self) -> list[list[str]]:
        return [offer.command.words.split() for offer in self._campaign.actions()]

    def _values(
        self, declaration: type[Declaration], words: list[str], begun: str
    ) -> Iterable[str]:
        options = {each.flag: each for each in declaration.parameters() if each.flag}
        unfilled = [each for each in declaration.parameters() if not each.flag]
        wants_value: Parameter | None = None
        given = {}
        for word in words:
            if word in options:
                wants_value = None if options[word].is_switch else options[word]
            elif wants_value:
                wants_value = None
            elif unfilled and not unfilled[0].many:
                given[unfilled.pop(0).name] = word
        if wants_value:
            return values_for(wants_value, self._game_for(words))
        if not unfilled or begun.startswith("--"):
            return options
        return values_for(unfilled[0], self._game_for(words), given)

    def _game_for(self, words: list[str]) -> Game:
        """A line that is for the players may be typed where they can see it."""
        is_for_players = ("--for", Audience.PLAYERS) in pairwise(map(str.casefold, words))
        audience = Audience.PLAYERS if is_for_players else Audience.GM
        return self._campaign.history().game(audience=audience)
