"""The story's people and threads."""

from collections.abc import Iterable, Iterator

from warlog.domain.core.english import counted, listed
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Person
from warlog.domain.model.story.subjects import Subject
from warlog.domain.model.story.thread import Thread
from warlog.domain.rules.story.subjects import keys_of, subject_at
from warlog.domain.rules.story.threads import open_threads
from warlog.projections.page import Bad, Block, Facts, Heading, Paragraph, Table
from warlog.projections.sheets.book.english import ranks


def people(game: Game) -> Iterator[Block]:
    """A row for each, the rulebook's too if the table has added to them."""
    world = game.world
    rows = [
        (
            _marked(each),
            _named(game, faction_of(game, each)),
            _named(game, each.profile.region),
            "; ".join(each.profile.aspects),
            Bad(condition_of(game, each)),
        )
        for each in world.people.values()
    ]
    yield Heading("People", 1)
    yield Table(("Name", "Of", "At", "Known as", "State"), rows)
    if not rows:
        yield Paragraph("There are none yet. `npc add` makes one.")


def person(game: Game, person: Person) -> Iterator[Block]:
    """One of the table's own people."""
    # Every page loads this module, and few need the wording of stunts.
    from warlog.projections.sheets.book.stunt_wording import stunt_table

    profile = person.profile
    yield Heading(_marked(person), 1)
    yield Facts(
        {
            "State": Bad(condition_of(game, person)),
            "Of": _named(game, profile.faction),
            "At": _named(game, profile.region),
            "Aspects": "; ".join(profile.aspects),
            "Tier": profile.tier if profile.skills else "",
            "Skills": ranks(profile.skills),
            "Stunts": listed(profile.stunts),
        }
    )
    yield stunt_table(game.book, profile.stunts)


def threads(game: Game) -> Iterator[Block]:
    """The open ones, those that have lain longest first, and then the closed ones."""
    closed = [each for each in game.world.threads.values() if each.closed]
    yield Heading("Threads", 1)
    yield thread_table(game, [*open_threads(game.world), *closed])
    if not game.world.threads:
        yield Paragraph("There are none yet. `thread add` opens one.")


def thread(game: Game, thread: Thread) -> Iterator[Block]:
    yield Heading(_marked(thread), 1)
    yield Facts({"State": progress_of(game, thread), "About": _subjects(game, thread)})


def thread_table(game: Game, among: Iterable[Thread]) -> Table:
    rows = [(_marked(each), _subjects(game, each), progress_of(game, each)) for each in among]
    return Table(("Thread", "About", "State"), rows)


def related(game: Game, subject: Subject) -> Iterator[Block]:
    """The people who are of it or at it, and the threads that are about it."""
    world = game.world
    keys = keys_of(game, subject)
    belonging = [
        _marked(each)
        for each in world.people.values()
        if subject.key in (each.profile.faction, each.profile.region)
    ]
    yield Facts({"People": listed(belonging)})
    yield thread_table(game, (each for each in world.threads.values() if keys & set(each.about)))


def _marked(named: Person | Thread) -> str:
    return Bad(f"(secret) {named.name}") if named.secret else named.name


def _stat_block(game: Game, person: Person) -> StatBlock | None:
    """Only a leader or a named foe has one."""
    return game.book.all(StatBlock).get(person.id) if person.listed else None


def faction_of(game: Game, person: Person) -> str:
    """Its id, if they belong to one."""
    block = _stat_block(game, person)
    return block.faction if block else person.profile.faction


def _named(game: Game, id: str) -> str:
    return game.world.name_of(id) if id else ""


def condition_of(game: Game, person: Person) -> str:
    """Dead, or their consequences."""
    # Every page loads this module, and few need the rulebook's foes.
    from warlog.projections.sheets.book.opposition import is_dead

    block = _stat_block(game, person)
    if person.profile.dead or (block and is_dead(game, block)):
        return "dead"
    return listed(text for _, text in person.profile.consequences)


def _subjects(game: Game, thread: Thread) -> str:
    known = (subject_at(game, key) for key in thread.about)
    return listed(each.name for each in known if each)


def progress_of(game: Game, thread: Thread) -> str:
    """How it ended, or how long it has lain untouched."""
    if thread.closed:
        return f"closed: {thread.how}" if thread.how else "closed"
    idle = game.campaign.date.number - thread.last_touched.number
    return f"open, untouched for {counted(idle, 'season')}" if idle > 0 else "open"
