"""What to read before an evening, for someone who has been away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from warlog.domain.core.english import counted, listed
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.characters.hero import Status
from warlog.domain.model.entries import Session
from warlog.domain.model.game import Game
from warlog.domain.now import due
from warlog.domain.rules.characters.roster import active_heroes
from warlog.domain.rules.story.threads import open_threads
from warlog.projections import phrases
from warlog.projections.accounts.seasons import SeasonAccount
from warlog.projections.accounts.summary import Summary
from warlog.projections.accounts.words import paragraph, quoted
from warlog.projections.page import Block, Dim, Facts, Heading, Paragraph, Strong, Table
from warlog.projections.sheets.dashboard import mission_summary, stability_of
from warlog.projections.sheets.notes import FiledNote
from warlog.projections.sheets.story import thread_table
from warlog.projections.sheets.threats import threat_table

MOST_THREADS = 4
MOST_NOTES = 4
LONGEST_NOTE = 140


@dataclass(frozen=True)
class Briefing:
    """All of it has passed through its reader's door."""

    game: Game
    session: Session | None
    """The last evening, unless it was played in none."""
    is_still_open: bool
    seasons: Sequence[SeasonAccount]
    """What happened then."""
    notes: Sequence[FiledNote]
    """The secrets that are still untold, and whatever has been written since."""
    missing: Sequence[str]
    """What a new campaign still needs."""

    def blocks(self) -> Iterator[Block]:
        """One screen."""
        game = self.game
        yield Heading(f"{game.stronghold.name}: {game.campaign.date.label}", 1)
        yield Paragraph(self.last_evening)
        yield Facts(self.standing)
        yield threat_table(game.world)
        threads = open_threads(game.world)
        yield thread_table(game, threads[:MOST_THREADS])
        yield _more(len(threads) - MOST_THREADS, "open thread", "list threads")
        rows = [(f"#{note.entry}", _shortened(note.shown)) for note in self.notes[-MOST_NOTES:]]
        yield Table(("Note", ""), rows)
        yield _more(len(self.notes) - MOST_NOTES, "note", "list notes")
        yield Paragraph("\n".join(self.missing))
        yield Paragraph(Strong(due(game.world)))

    def data(self) -> dict[str, Any]:
        """The same for a program, with nothing left out for room."""
        game = self.game
        rows = threat_table(game.world).rows
        return {
            "session": self.session.number if self.session else None,
            "last_evening": self.last_evening,
            "standing": dict(Facts(self.standing).pairs),
            "threats": [
                {"threat": what, "takes": takes, "cost": cost} for what, takes, cost in rows
            ],
            "threads": [{"id": each.id, "name": each.name} for each in open_threads(game.world)],
            "notes": [note.data(game) for note in self.notes],
            "missing": list(self.missing),
            "due": due(game.world),
        }

    @property
    def last_evening(self) -> str:
        if not self.seasons:
            return ""
        summary = Summary(self.seasons, self.game.world)
        when = self.session.heading if self.session else self.seasons[0].date.label
        cost = paragraph(summary.fortunes.cost())
        told = [summary.lead, *summary.fortunes.upkeep(), f"The cost: {cost}" if cost else ""]
        opening = "So far" if self.is_still_open else "Last time"
        return f"{opening} ({when}): {paragraph(told) or 'Nothing changed.'}"

    @property
    def standing(self) -> dict[str, str]:
        world = self.game.world
        stronghold = world.stronghold
        return {
            "Stability": stability_of(stronghold),
            "Realm": f"{counted(len(world.held), 'region')}; {phrases.army(stronghold.army)}",
            "Factions": phrases.dispositions(world),
            "Mission": mission_summary(self.game),
            "Prepared (secret)": ", ".join(str(each.plan) for each in world.campaign.prepared),
            "Spotlight": self._spotlight,
            "Free invokes": self._free_invokes,
            **self._heroes,
        }

    @property
    def _spotlight(self) -> str:
        campaign = self.game.campaign
        if campaign.outcome:
            return ""
        if campaign.step is Step.OPENING:
            return f"{campaign.longest_waiting} is next"
        return f"{campaign.spotlight} now, and {campaign.longest_waiting} next"

    @property
    def _free_invokes(self) -> str:
        aspects = self.game.world.aspects.aspects.values()
        held = [each for each in aspects if each.invokes]
        return ", ".join(f'"{each.name}" ({each.side.label} {each.invokes})' for each in held)

    @property
    def _heroes(self) -> dict[str, str]:
        world = self.game.world
        heroes = active_heroes(world)
        hurt = [
            f"{hero.name} ({quoted(each.text for each in hero.consequences.values())})"
            for hero in heroes
            if hero.consequences
        ]
        return {
            "Hurt": ", ".join(hurt),
            "Captive": listed(hero.name for hero in heroes if hero.status is Status.CAPTIVE),
            "Advances": ", ".join(
                f"{hero.name} {hero.waiting_advances}" for hero in heroes if hero.waiting_advances
            ),
        }


def _more(count: int, what: str, command: str) -> Paragraph:
    return Paragraph(Dim(f"`{command}` has {counted(count, f'more {what}')}.") if count > 0 else "")


def _shortened(text: str) -> str:
    """It keeps its tone."""
    return text if len(text) <= LONGEST_NOTE else type(text)(f"{text[:LONGEST_NOTE]}...")
