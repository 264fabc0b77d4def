"""A roster as people keep one: a row for each hero, and a column for each skill or each rank."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from warlog.domain import limits
from warlog.domain.characters.hero import HIGHEST_RANK, Trait
from warlog.domain.errors import Unreadable
from warlog.domain.fate.terms import LADDER, Skill
from warlog.domain.names import slug
from warlog.domain.values import plain_dashes, tidy_name, whole_number

NAME, SKILLS, STUNTS, IGNORE = "name", "skills", "stunts", "ignore"
_NO_HEADING = "a column with no heading"

# Fate Core's names, as Fari's English, Portuguese and Italian sheets have them.
_OTHER_NAMES = {
    Skill.ATHLETICS: ("atletismo", "atletica"),
    Skill.CHANNELING: ("channelling",),
    Skill.DISGUISE: ("deceive", "enganar", "raggirare"),
    Skill.ENGINEERING: ("crafts", "oficios", "ingegneria"),
    Skill.FIGHTING: ("fight", "lutar", "combattere"),
    Skill.LORE: ("conhecimentos", "conoscenze"),
    Skill.MARKSMANSHIP: ("shoot", "atirar", "sparare"),
    Skill.PHYSIQUE: ("vigor", "fisico"),
    Skill.RAPPORT: ("comunicacao", "influenzare"),
    Skill.SOCIETY: ("contacts", "contatos", "contatti"),
    Skill.STEALTH: ("furtividade",),
    Skill.THIEVERY: ("burglary", "roubo"),
    Skill.WILL: ("vontade", "volonta"),
    Skill.WITS: ("notice", "percepcao", "percezione"),
    Trait.CONCEPT: ("high-concept", "core-concept"),
    STUNTS: ("stunt",),
    NAME: ("hero", "character", "hero-name", "character-name"),
}
_KNOWN_AS = {
    **{other: meaning for meaning, others in _OTHER_NAMES.items() for other in others},
    **{each: each for each in (*Skill, *Trait, NAME, SKILLS, STUNTS, IGNORE)},
}
_RUNGS = {slug(word): rank for rank, word in LADDER.items()}
_LIST = re.compile(r"\s*(?:[,;/\n&]|\band\b)\s*")
_RANKED = re.compile(r"(.*?)[\s=:]*\(?([-+]?\d+)\)?|([-+]?\d+)\s+(.*)")


@dataclass
class Sheet:
    name: str = ""
    skills: dict[Skill, int] = field(default_factory=dict)
    aspects: dict[Trait, str] = field(default_factory=dict)
    stunts: list[str] = field(default_factory=list)
    consequences: list[str] = field(default_factory=list)


class Reading:
    """What labels mean, and what has gone wrong or been passed over so far."""

    def __init__(self, mappings: Iterable[str]) -> None:
        self.mistakes: list[str] = []
        self.unplaced: dict[str, None] = {}
        self._known_as: dict[str, str] = dict(_KNOWN_AS)
        for each in mappings:
            label, _, meaning = each.rpartition("=")
            if not label or slug(meaning) not in _KNOWN_AS:
                raise Unreadable(
                    f"Cannot read --map {each}. After = comes a skill, name, concept or ignore."
                )
            self._known_as[slug(label)] = _KNOWN_AS[slug(meaning)]

    def meaning(self, label: str) -> str | None:
        return self._known_as.get(slug(label))

    def place(self, sheet: Sheet, label: str, value: str) -> None:
        """One labelled value, whatever its label turns out to mean."""
        meaning = self.meaning(label)
        if not value.strip(" -\u2013\u2014") or meaning == IGNORE:
            return
        if meaning == NAME:
            sheet.name = tidy_name(value)
        elif isinstance(meaning, Trait):
            sheet.aspects[meaning] = tidy_name(value)
        elif isinstance(meaning, Skill):
            self._rank(sheet, meaning, rank_in(value), value)
        elif meaning == STUNTS:
            sheet.stunts += [each.strip() for each in re.split(r"[,;\n]", value) if each.strip()]
        elif meaning == SKILLS:
            for entry in filter(None, _LIST.split(plain_dashes(value))):
                if found := _RANKED.fullmatch(entry):
                    self.place(sheet, found[1] or found[4] or "", found[2] or found[3])
                else:
                    self.unplaced[entry] = None
        elif (rank := rank_in(label.removesuffix("Skills").removesuffix("skills"))) is not None:
            for name in filter(None, _LIST.split(value.strip())):
                self.place(sheet, name if rank_in(name) is None else f"{name}?", str(rank))
        else:
            self.unplaced[label] = None

    def _rank(self, sheet: Sheet, skill: Skill, rank: int | None, typed: str) -> None:
        if rank is None or abs(rank) > HIGHEST_RANK:
            raise Unreadable(f"{skill.label} is {typed!r}, which is not a rank.")
        if sheet.skills.get(skill, rank) != rank:
            raise Unreadable(f"{skill.label} is given two ranks.")
        if rank:
            sheet.skills[skill] = rank


def rank_in(text: str) -> int | None:
    """`3`, `+3`, `Good`, `Good (+3)` or `+3 Good`. An apostrophe keeps a sign from Excel."""
    bare = unicodedata.normalize("NFKC", text).strip().lstrip("'=").strip('"')
    words = [word for word in re.split(r"[\s()]+", bare) if word]
    numbers = [word for word in words if slug(word) not in _RUNGS]
    try:
        return whole_number("".join(numbers)) if numbers else _RUNGS[slug(words[0])]
    except (Unreadable, IndexError):
        return None


def read_roster(text: str, reading: Reading) -> list[Sheet]:
    header, rows = _table(text, reading)
    limits.at_most(limits.COUNT, len(rows), "heroes in a roster")
    sheets: dict[str, Sheet] = {}
    for number, row in rows:
        sheet = Sheet()
        for label, value in zip_longest(header, row, fillvalue=""):
            try:
                reading.place(sheet, label or _NO_HEADING, value)
            except Unreadable as error:
                reading.mistakes.append(f"row {number}: {error.message}")
        if not slug(sheet.name) and (sheet.skills or sheet.aspects):
            reading.mistakes.append(f"row {number}: it has no name")
        elif slug(sheet.name) and sheets.setdefault(slug(sheet.name), sheet) != sheet:
            reading.mistakes.append(f"row {number}: {sheet.name} is listed twice, differently")
    return list(sheets.values())


def as_roster(sheets: Sequence[Sheet]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow([NAME, SKILLS, *Trait, STUNTS])
    for sheet in sheets:
        skills = ";".join(f"{skill}={rank}" for skill, rank in sheet.skills.items())
        writer.writerow(
            [sheet.name, skills, *(sheet.aspects.get(t, "") for t in Trait), ";".join(sheet.stunts)]
        )
    return out.getvalue()


def _table(text: str, reading: Reading) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The header is the row with a name column and the most cells, under the best separator."""
    tables = []
    for separator in ",;\t|":
        try:
            rows = [
                [c.strip() for c in row]
                for row in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
            ]
        except csv.Error:
            continue
        headers = [
            (sum(map(bool, row)), -n)
            for n, row in enumerate(rows[:50])
            if NAME in map(reading.meaning, row)
        ]
        tables += [(max(headers), rows)] if headers else []
    if not tables:
        raise Unreadable(
            "The roster has no column called Name. --map COLUMN=name says which it is."
        )
    (_, above), rows = max(tables, key=lambda table: table[0])
    header = rows[-above]
    numbered = list(enumerate(rows, start=1))[1 - above :]
    return header, [
        (n, row)
        for n, row in numbered
        if any(row) and row != header and not row[0].startswith("# ")
    ]
