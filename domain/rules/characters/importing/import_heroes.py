"""Bringing heroes in from rosters and Fari characters."""

from dataclasses import replace
from typing import Annotated

from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import capital, listed, possessive
from warlog.domain.core.errors import Mistakes, Unreadable
from warlog.domain.core.names import slug, spelling
from warlog.domain.model.campaign.campaign import Remarked, Warned
from warlog.domain.model.characters.hero import Hero, TraitWorded
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.game import Game
from warlog.domain.rules.characters.availability import why_not_active
from warlog.domain.rules.characters.creation import (
    enlist,
    fits_a_new_hero,
    place_skills,
    remark_on_a_numbered_id,
)
from warlog.domain.rules.characters.importing.fari import read_fari
from warlog.domain.rules.characters.importing.rosters import as_roster, read_roster
from warlog.domain.rules.characters.importing.sheets import Reading, Sheet
from warlog.domain.rules.characters.importing.update import Update
from warlog.domain.rules.characters.roster import heroes_called
from warlog.domain.rules.characters.stunt_picks import give_stunt
from warlog.domain.rules.commands import GameCommand


class ImportHeroes(
    GameCommand, words="hero import", example="hero import roster.csv --map Sneak=stealth"
):
    """Add the heroes of CSV or xlsx rosters, or Fari characters: all of them, or none.

    One who is already on the roster is left as they are, unless --update is given.
    """

    file: Annotated[tuple[str, ...], Argument(Takes.CONTENTS, "Rosters or characters.")]
    map: Annotated[
        tuple[str, ...],
        Option(
            Takes.PAIR,
            "Read a column or skill as another, or as `ignore`.",
            metavar="FROM=TO",
            commas=True,
        ),
    ] = ()
    update: Annotated[bool, Switch("Bring in changed sheets, and list the differences.")] = False

    def run(self, game: Game) -> "ImportHeroes":
        reading = Reading(self.map)
        sheets = [self._take_in(game, sheet) for sheet in self._sheets(game, reading)]
        for warning in dict.fromkeys(reading.warnings):
            _warn(game, warning)
        if reading.unplaced:
            labels = listed(map(repr, reading.unplaced))
            _warn(game, f"could not place {labels}. --map FROM=TO places one.")
        return self.but(file=(as_roster(sheets),), map=())

    def _sheets(self, game: Game, reading: Reading) -> list[Sheet]:
        by_name: dict[str, Sheet] = {}
        for number, text in enumerate(self.file, start=1):
            where = f"File {number} of {len(self.file)}" if len(self.file) > 1 else "The file"
            for sheet in _read(game, text, reading, where):
                if by_name.setdefault(spelling(sheet.name), sheet) != sheet:
                    raise Unreadable(f"{where} has a second, different sheet for {sheet.name}.")
            limits.at_most(limits.COUNT, len(by_name), "heroes in one import")
        if not by_name:
            raise Unreadable("Name a file to import.")
        return list(by_name.values())

    def _take_in(self, game: Game, sheet: Sheet) -> Sheet:
        """Returns the sheet to keep with the entry, where every skill has a place."""
        hero = _owner(game, sheet)
        if hero is None:
            _enlist(game, sheet)
            return sheet
        update = Update.between(hero, sheet, _stunts(game, sheet, warn=self.update))
        differences = "".join(f"\n  {capital(each)}." for each in update.differences())
        if not self.update:
            hint = f" --update would bring in:{differences}" if differences else ""
            _remark(game, f"{hero.name} is already on the roster, and is left unchanged.{hint}")
        elif differences:
            _remark(game, f"{possessive(hero.name)} sheet has changed:{differences}")
            update.apply(game)
        else:
            _remark(game, f"{possessive(hero.name)} sheet has not changed.")
        if hero.retired and (reason := why_not_active(hero)):
            _remark(game, reason)
        if self.update and sheet.skills:
            return replace(sheet, skills=dict(hero.skills))
        return sheet


def _read(game: Game, text: str, reading: Reading, where: str) -> list[Sheet]:
    try:
        if text.lstrip().startswith(("{", "[")):
            sheets = read_fari(text, reading, lambda name: bool(_heroic_stunt(game, name)))
        else:
            sheets = read_roster(text, reading)
    except Unreadable as error:
        raise Mistakes(where, [error.message]) from None
    if reading.mistakes:
        raise Mistakes(where, reading.mistakes)
    if not sheets:
        raise Unreadable(f"{where} holds no hero.")
    return sheets


def _owner(game: Game, sheet: Sheet) -> Hero | None:
    """The hero of that name, or the one who joined under it and has been renamed since."""
    if namesakes := heroes_called(game.world, sheet.name):
        return namesakes[0]
    holder = game.world.heroes.get(slug(sheet.name))
    was_renamed = holder is not None and slug(holder.name) != holder.id
    return holder if was_renamed else None


def _enlist(game: Game, sheet: Sheet) -> None:
    hero = enlist(game, sheet.name, veteran=not fits_a_new_hero(sheet.skills))
    remark_on_a_numbered_id(game, hero)
    if hero.veteran:
        _remark(game, f"{hero.name} has more than a new hero's skills, and joins as a veteran.")
    if sheet.skills:
        place_skills(hero, sheet.skills)
    for trait, text in sheet.aspects.items():
        hero.record(TraitWorded(trait=trait, text=text))
    for stunt in _stunts(game, sheet, warn=True):
        give_stunt(game.world, hero, stunt)


def _stunts(game: Game, sheet: Sheet, *, warn: bool) -> list[Stunt]:
    stunts = {}
    for name in dict.fromkeys(sheet.stunts):
        if stunt := _heroic_stunt(game, name):
            stunts[stunt.id] = stunt
        elif warn:
            _warn(game, f"{name!r} is no stunt that a hero can have, and is left out.")
    return list(stunts.values())


def _heroic_stunt(game: Game, name: str) -> Stunt | None:
    for stunt in game.book.all(Stunt).values():
        if stunt.skill and slug(name) in map(slug, (stunt.name, *stunt.aliases)):
            return stunt
    return None


def _remark(game: Game, text: str) -> None:
    game.campaign.record(Remarked(text=text))


def _warn(game: Game, text: str) -> None:
    game.campaign.record(Warned(text=text))
