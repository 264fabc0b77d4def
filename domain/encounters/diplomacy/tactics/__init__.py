"""How warlog plays the talks. Both sides play alike."""

from dataclasses import replace

from warlog.domain.encounters.diplomacy.setup.placing import Place
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.encounters.diplomacy.tactics.races import best_issue
from warlog.domain.encounters.diplomacy.tactics.turns import press_home, take_turn, worth
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.tactics.shared import fight_tactics
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command

_SHARED = fight_tactics(take_turn, worth)


def whose(talks: Diplomacy) -> Side | None:
    """Each side attaches its own, whoever's turn it is."""
    who = _next_to_attach(talks)
    return who.side if who else _SHARED.whose(talks)


def choose(game: Game, talks: Diplomacy) -> Command | None:
    """An issue for whoever must attach, or else a turn."""
    if who := _next_to_attach(talks):
        return Place(who=who.id, issue=best_issue(talks, who).id)
    return _SHARED.choose(game, talks)


def interject(game: Game, talks: Diplomacy, side: Side, thrifty: bool) -> Command | None:
    """A stunt may also follow up an argument that has just been won."""
    if talks.openings and (stunt := press_home(referee_of(game), side, thrifty=thrifty)):
        return stunt
    return _SHARED.interject(game, talks, side, thrifty)


def _next_to_attach(talks: Diplomacy) -> Character | None:
    if talks.busy or talks.djinn_support or not talks.standing(Side.AUTARCH):
        return None
    return next(iter(talks.to_attach), None)


TACTICS = replace(_SHARED, whose=whose, choose=choose, interject=interject)
