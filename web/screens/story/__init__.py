"""The briefing, the people, places and threads of the story, and its notes."""

from warlog.domain.rules.story.notes import Note
from warlog.domain.rules.story.people import AddPerson
from warlog.domain.rules.story.threads import AddThread
from warlog.projections.sheets.threats import threat_table
from warlog.web.screens.story import cast, notes
from warlog.web.screens.story.briefing import LastEvening, unfinished
from warlog.web.view import View


def context(view: View) -> dict[str, object]:
    world = view.world
    briefing = view.table.memory(LastEvening).briefing(view)
    return {
        "briefing": briefing,
        "unfinished": unfinished(briefing),
        "threats": threat_table(world),
        "threads": cast.threads(view, world.threads.values()),
        "people": cast.people(view, world.people.values()),
        "index": cast.index(view),
        "notes": notes.latest(view, notes.filed(view)),
        "write_a_note": view.form(Note, "Write a note"),
        "open_a_thread": view.form(AddThread, "Open a thread"),
        "add_a_person": view.form(AddPerson, "Add a person"),
    }
