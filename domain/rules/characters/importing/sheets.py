"""A hero's sheet as an imported file gives it, and what the labels in such files mean."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from warlog.domain.core.errors import Unreadable
from warlog.domain.core.names import slug, unaccented
from warlog.domain.core.values import plain_dashes, tidy_name, whole_number
from warlog.domain.model.characters.hero import HIGHEST_RANK, Trait
from warlog.domain.model.fate.terms import LADDER, Skill

# What a label can mean, besides a skill or one of the five aspects.
NAME = "name"
SKILLS = "skills"
STUNTS = "stunts"
IGNORE = "ignore"
EXCERPT_LENGTH = 60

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
_RANK_LAST = re.compile(r"(?P<skill>.*?)[\s=:]*\(?(?P<rank>[-+]?\d+)\)?")
_RANK_FIRST = re.compile(r"(?P<rank>[-+]?\d+)\s+(?P<skill>.*)")
_BLANK = " -\u2013\u2014"


@dataclass
class Sheet:
    """One hero as a file has them, before anything is checked against the campaign."""

    name: str = ""
    skills: dict[Skill, int] = field(default_factory=dict)
    aspects: dict[Trait, str] = field(default_factory=dict)
    stunts: list[str] = field(default_factory=list)
    listed_skills: set[Skill] = field(default_factory=set, compare=False)
    """Those that it has a place for, filled in or not."""


class Reading:
    """What labels mean, and what has gone wrong or been passed over so far."""

    def __init__(self, mappings: Iterable[str]) -> None:
        self.mistakes: list[str] = []
        self.warnings: list[str] = []
        self.unplaced: dict[str, None] = {}
        """Labels that mean nothing here, and that something stood under."""
        self._known_as: dict[str, str] = dict(_KNOWN_AS)
        for each in mappings:
            label, _, meaning = each.rpartition("=")
            if not label or slug(meaning) not in _KNOWN_AS:
                raise Unreadable(
                    f"Cannot read --map {each}. After = comes a skill, name, concept or ignore."
                )
            self._known_as[unaccented(label)] = _KNOWN_AS[slug(meaning)]

    def meaning(self, label: str) -> str | None:
        """A skill, an aspect, `NAME`, `SKILLS`, `STUNTS` or `IGNORE`, if the label is known."""
        return self._known_as.get(unaccented(label))

    def leave_out(self, what: str, text: str, advice: str = "") -> None:
        """Warn of something that was filled in and is not read."""
        plain = " ".join(text.split())
        excerpt = plain if len(plain) <= EXCERPT_LENGTH else f"{plain[:EXCERPT_LENGTH]}..."
        self.warnings.append(f"{what} {excerpt!r} is left out. {advice}".strip())

    def place(self, sheet: Sheet, label: str, value: str) -> None:
        """One labelled value, whatever its label turns out to mean."""
        meaning = self.meaning(label)
        rank = None if meaning else _rank_heading(label)
        if isinstance(meaning, Skill):
            sheet.listed_skills.add(meaning)
        elif meaning == SKILLS or rank is not None:
            sheet.listed_skills.update(Skill)
        if not value.strip(_BLANK) or meaning == IGNORE:
            return
        if meaning:
            self._fill(sheet, meaning, value)
        elif rank is not None:
            self._fill_rank(sheet, rank, value)
        else:
            self.unplaced[label] = None

    def _fill_rank(self, sheet: Sheet, rank: int, skills: str) -> None:
        """`Fighting, Lore` under a heading such as `Good (+3)`."""
        for name in filter(None, _LIST.split(skills.strip())):
            # A rank where a skill should be is marked, or it would be read as one more heading.
            label = name if rank_in(name) is None else f"{name}?"
            self.place(sheet, label, str(rank))

    def _fill(self, sheet: Sheet, meaning: str, value: str) -> None:
        if meaning == NAME:
            sheet.name = self._latest(NAME, sheet.name, value)
        elif isinstance(meaning, Trait):
            sheet.aspects[meaning] = self._latest(meaning, sheet.aspects.get(meaning, ""), value)
        elif isinstance(meaning, Skill):
            _rank_skill(sheet, meaning, value)
        elif meaning == STUNTS:
            sheet.stunts += [each.strip() for each in re.split(r"[,;\n]", value) if each.strip()]
        else:
            self._fill_skills(sheet, value)

    def _fill_skills(self, sheet: Sheet, skills: str) -> None:
        """`Fighting +4, +2 Lore`."""
        for item in filter(None, _LIST.split(plain_dashes(skills))):
            found = _RANK_LAST.fullmatch(item) or _RANK_FIRST.fullmatch(item)
            if found:
                self.place(sheet, found["skill"], found["rank"])
            else:
                self.unplaced[item] = None

    def _latest(self, what: str, earlier: str, value: str) -> str:
        """Of two values for one field, the later is kept and the earlier warned of."""
        text = tidy_name(value)
        if earlier not in ("", text):
            self.leave_out(f"the {what}", earlier, f"The sheet also has {text!r} for it.")
        return text


def rank_in(text: str) -> int | None:
    """`3`, `+3`, `Good`, `Good (+3)` or `+3 Good`. An apostrophe keeps a sign from Excel."""
    bare = unicodedata.normalize("NFKC", text).strip().lstrip("'=").strip('"')
    words = [word for word in re.split(r"[\s()]+", bare) if word]
    numbers = [word for word in words if slug(word) not in _RUNGS]
    if not numbers:
        return _RUNGS[slug(words[0])] if words else None
    try:
        return whole_number("".join(numbers))
    except Unreadable:
        return None


def _rank_heading(label: str) -> int | None:
    """The rank that a label such as `+3 Skills` lists the skills of."""
    return rank_in(label.removesuffix("Skills").removesuffix("skills"))


def _rank_skill(sheet: Sheet, skill: Skill, typed: str) -> None:
    rank = rank_in(typed)
    if rank is None or abs(rank) > HIGHEST_RANK:
        raise Unreadable(f"{skill.label} is {typed!r}, which is not a rank.")
    if sheet.skills.get(skill, rank) != rank:
        raise Unreadable(f"{skill.label} is given two ranks.")
    if rank:
        sheet.skills[skill] = rank
