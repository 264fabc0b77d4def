"""Bringing heroes in from a roster or a Fari character."""

from typing import Annotated

from warlog.domain.campaign.campaign import Remarked
from warlog.domain.characters.creation import enlist, fits_a_new_hero, place_skills
from warlog.domain.characters.fari import read_fari
from warlog.domain.characters.hero import TraitWorded
from warlog.domain.characters.rosters import Reading, Sheet, as_roster, read_roster
from warlog.domain.characters.stunt_picks import give_stunt
from warlog.domain.commands import Argument, Command, Option
from warlog.domain.english import listed
from warlog.domain.errors import Mistakes, Unreadable
from warlog.domain.game import Game
from warlog.domain.names import slug
from warlog.domain.stunts.stunt import Stunt


class ImportHeroes(
    Command, words="hero import", example="hero import roster.csv --map Sneak=stealth"
):
    """Add the heroes of a CSV or xlsx roster, or a Fari character: all of them, or none.

    One who is already on the roster is left as they are.
    """

    file: Annotated[str, Argument("FILE", "The roster or character.", file=True)]
    map: Annotated[
        tuple[str, ...],
        Option("FROM=TO", "Read a column or skill as another, or as `ignore`.", commas=True),
    ] = ()

    def run(self, game: Game) -> "ImportHeroes":
        reading = Reading(self.map)
        read = read_fari if self.file.lstrip().startswith(("{", "[")) else read_roster
        sheets = read(self.file, reading)
        if reading.mistakes:
            raise Mistakes("The file", reading.mistakes)
        if not sheets:
            raise Unreadable("The file holds no hero.")
        for sheet in sheets:
            _take_in(game, sheet)
        if reading.unplaced:
            _remark(
                game,
                f"Warning: could not place {listed(map(repr, reading.unplaced))}. "
                "--map FROM=TO places one.",
            )
        return self.but(file=as_roster(sheets), map=())


def _take_in(game: Game, sheet: Sheet) -> None:
    if slug(sheet.name) in game.world.heroes:
        _remark(game, f"{sheet.name} is already on the roster, and is left unchanged.")
        return
    hero = enlist(game, sheet.name, veteran=not fits_a_new_hero(sheet.skills))
    if hero.veteran:
        _remark(game, f"{hero.name} has more than a new hero's skills, and joins as a veteran.")
    if sheet.skills:
        place_skills(hero, sheet.skills)
    for trait, text in sheet.aspects.items():
        hero.record(TraitWorded(trait=trait, text=text))
    for name in dict.fromkeys(sheet.stunts):
        if stunt := _heroic_stunt(game, name):
            give_stunt(game.world, hero, stunt)
        else:
            _remark(game, f"Warning: {name!r} is no stunt that a hero can have, and is left out.")
    for text in sheet.consequences:
        _remark(game, f"Warning: the consequence {text!r} is left out. `hero hurt` adds it.")


def _heroic_stunt(game: Game, name: str) -> Stunt | None:
    for stunt in game.book.all(Stunt).values():
        if stunt.skill and slug(name) in map(slug, (stunt.name, *stunt.aliases)):
            return stunt
    return None


def _remark(game: Game, text: str) -> None:
    game.campaign.record(Remarked(text=text))
