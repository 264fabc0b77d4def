"""Every command can be given from a page, through a form that changes nothing of it."""

from functools import cache

from starlette.datastructures import QueryParams

from tests.scripted import SCRIPTS, lines_of
from tests.web.pages import Entries, Offered
from tests.web.served import unserved
from warlog.application import Campaign
from warlog.cli.catalogue import every_declaration
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.syntax.shared_options import SharedOptions
from warlog.cli.syntax.words import split
from warlog.domain.core.tally import Tally
from warlog.domain.rules.commands import Command
from warlog.projections.audience import Audience
from warlog.web.access.viewers import Viewer
from warlog.web.drawing import draw
from warlog.web.forms.form import form_for
from warlog.web.frame.palette import palette
from warlog.web.posts import Post
from warlog.web.screens import TABS
from warlog.web.view import View

THE_TERMINALS_ALONE = {"shell", "serve", "run", "recover"}
ON_THE_START_SCREEN = {"found": "new", "move in": "load"}
SHOWN_UNASKED = {"next": "the panel", "brief": "the story", "odds": "an action's form"}


def commands_of(script):
    return [Invocation(SharedOptions(), script.parent).read(split(line)).command for line in lines_of(script)]


def meaning(command):
    return {name: set(value) if isinstance(value, Tally) else value for name, value in command if name != "dice"}


def through_its_form(command, view):
    """The form that holds it is drawn, and read back as a browser would send it."""
    drawn = draw("form", form=form_for(Post.of(command.but(dice=()) if hasattr(command, "dice") else command), view))
    return form_for(Post(words=command.words, entries=Entries(drawn).entries), view).post.read()


@cache
def played():
    """Each command of play is tried where a script first gives it. Returns the words at hand, and what changed."""
    at_hand = set()
    changed = []
    for script in SCRIPTS:
        founding, *commands = commands_of(script)
        table = unserved(Campaign.create(None, founding))
        for command in commands:
            if command.is_question:
                continue
            if isinstance(command, Command) and command.words not in at_hand:
                with table.visit() as history:
                    view = View.of(table, history, Viewer(Audience.GM, "Ana"), QueryParams())
                    if command.words in {each.action.post.words for group in palette(view).values() for each in group}:
                        at_hand.add(command.words)
                    read_back = through_its_form(command, view)
                    if meaning(read_back) != meaning(command):
                        changed.append((command, read_back))
            table.campaign.do(command)
    return at_hand, changed


def test_every_command_has_a_way_to_it_and_its_form_keeps_it_whole(table, served):
    at_hand, changed = played()
    assert changed == []
    table.with_heroes().upkeep(food="6")("session start", "note Rain")
    for page in (*TABS, "start", "start?ask=ready&name=Dun&player1=Ana", "commands", "chronicle?show=downloads", "entry?at=2"):
        at_hand |= Offered(served.ask(served.gm + page).text).words
    at_hand = {ON_THE_START_SCREEN.get(words, words) for words in at_hand}
    lacking = set(every_declaration()) - at_hand - THE_TERMINALS_ALONE - set(SHOWN_UNASKED)
    assert lacking == set()
