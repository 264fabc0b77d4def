"""Bringing heroes in from a roster or a Fari character."""

from typing import Annotated

from warlog.domain.campaign.campaign import Remarked
from warlog.domain.characters.creation import enlist, fits_a_new_hero, place_skills
from warlog.domain.characters.fari import read_fari
from warlog.domain.characters.hero import HeldStunt, StuntLearned, TraitWorded
from warlog.domain.characters.rosters import Reading, Sheet, as_roster, read_roster
from warlog.domain.characters.stunt_picks import open_picks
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
        sheets = (read_fari if self.file.lstrip()[:1] in ("{", "[") else read_roster)(
            self.file, reading
        )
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
    for name in sheet.stunts:
        stunt = next(
            (
                s
                for s in game.book.all(Stunt).values()
                if slug(name) in map(slug, (s.name, *s.aliases))
            ),
            None,
        )
        if stunt is None or stunt.skill is None:
            _remark(game, f"Warning: {name!r} is no stunt that a hero can have, and is left out.")
        elif stunt.id not in (each.id for each in hero.stunts):
            picks = (
                each.source for each in open_picks(game.world, hero) if each.skill is stunt.skill
            )
            hero.record(
                StuntLearned(stunt=HeldStunt(id=stunt.id, name=stunt.name, source=next(picks, "")))
            )


def _remark(game: Game, text: str) -> None:
    game.campaign.record(Remarked(text=text))
