"""What a sentence calls each lasting figure whose stored name does not read as English.

Both tables are keyed by a figure's group and name. `{who}` is its subject, `{whose}` is the
possessive of that, and `{key}` is its key.
"""

from typing import NamedTuple


class Flag(NamedTuple):
    """The words for a figure that is a yes or a no."""

    title: str
    if_so: str
    if_not: str


TITLES = {
    ("", "year"): "The year",
    ("", "season"): "The season",
    ("", "step"): "The step of the season",
    ("", "outcome"): "The campaign's outcome",
    ("", "players"): "The players",
    ("", "autarch_player"): "The Autarch player",
    ("", "spotlights"): "The list of past spotlights",
    ("", "spotlight"): "The spotlight",
    ("", "options"): "The {key} option",
    ("", "threats"): "The threats",
    ("", "aspects"): "The campaign aspects",
    ("", "unworded_aspects"): "The aspects still to be worded",
    ("", "plan"): "The planned mission",
    ("regions", "yields"): "{whose} yield of {key}",
    ("stronghold", "aspects"): "{whose} {key} aspect",
    ("stronghold", "favoured"): "{whose} favoured trees",
    ("stronghold", "used_cancels"): "{whose} cancels used this year",
    ("stronghold", "refreshed_in"): "{whose} last renewal of cancels",
    ("stronghold", "pool"): "{whose} pool of {key}",
    ("stronghold", "windfall"): "{whose} windfall of {key}",
    ("stronghold", "fed"): "The food that {whose} people have eaten",
    ("stronghold", "traded"): "{whose} trading partners this season",
    ("stronghold", "blocked"): "The regions and factions closed to {who} this season",
    ("stronghold", "unspent"): "The number of dice that {who} left unspent",
    ("factions", "ratings"): "{whose} rating in {key}",
    ("factions", "unresolved"): "The issues left open with {who}",
    ("heroes", "link"): "{whose} link to the Stronghold",
    ("heroes", "peak"): "{whose} peak skill",
    ("heroes", "advances"): "{whose} advances in {key}",
    ("heroes", "aspects"): "{whose} {key} aspect",
    ("heroes", "relationships"): "{whose} {key} relationship",
    ("heroes", "mastered"): "{whose} masteries",
    ("heroes", "bound_to"): "{whose} bond",
    ("heroes", "busy_in"): "{whose} busy season",
    ("people", "consequences"): "{whose} {key} consequence",
    ("quests", "host"): "The Djinn's host",
    ("quests", "slain"): "The named foes who have been slain",
    ("quests", "pledged"): "The troops pledged to the Stronghold",
    ("quests", "pelakhar_content_in"): "The last year in which Pelakhar was content",
    ("schemes", "tracks"): "The level of the Autarch's {key} track",
    ("schemes", "this_year"): "The number of schemes this year",
    ("schemes", "lasting"): "The schemes with a lasting effect",
    ("schemes", "pending"): "The pending scheme",
    ("schemes", "target"): "The pending scheme's target",
    ("threads", "name"): 'The title of the thread "{who}"',
    ("threads", "about"): 'The subjects of the thread "{who}"',
    ("threads", "how"): 'The ending of the thread "{who}"',
    ("threads", "touched"): 'The latest mention of the thread "{who}"',
}

FLAGS = {
    ("", "capital_fallen"): Flag(
        "Whether the capital has fallen", "The capital has fallen", "The capital stands"
    ),
    ("stronghold", "festival"): Flag(
        "Whether {who} has held this season's festival",
        "{who} has held this season's festival",
        "{who} has held no festival this season",
    ),
    ("factions", "collapsed"): Flag(
        "Whether {who} has collapsed", "{who} has collapsed", "{who} has not collapsed"
    ),
    ("heroes", "veteran"): Flag(
        "Whether {who} is a veteran", "{who} is a veteran", "{who} is not a veteran"
    ),
    ("heroes", "retired"): Flag(
        "Whether {who} has retired", "{who} has retired", "{who} has not retired"
    ),
    ("people", "secret"): Flag(
        "Whether {who} is secret", "{who} is secret", "{who} is known to the players"
    ),
    ("people", "dead"): Flag("Whether {who} is dead", "{who} is dead", "{who} is alive"),
    ("quests", "gauntlet_run"): Flag(
        "Whether the gauntlet has been run",
        "The gauntlet has been run",
        "The gauntlet has not been run",
    ),
    ("threads", "secret"): Flag(
        'Whether the thread "{who}" is secret',
        'The thread "{who}" is secret',
        'The thread "{who}" is known to the players',
    ),
    ("threads", "closed"): Flag(
        'Whether the thread "{who}" is closed',
        'The thread "{who}" is closed',
        'The thread "{who}" is open',
    ),
}
