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

NAME, SKILLS, STUNTS, IGNORE = "name", "skills", "stunts", "ignore"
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
_RANKED = re.compile(r"(.*?)[\s=:]*\(?([-+]?\d+)\)?|([-+]?\d+)\s+(.*)")


@dataclass
class Sheet:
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
        return self._known_as.get(unaccented(label))

    def leave_out(self, what: str, text: str, advice: str = "") -> None:
        """Warn of something that was filled in and is not read."""
        plain = " ".join(text.split())
        excerpt = plain if len(plain) <= EXCERPT_LENGTH else f"{plain[:EXCERPT_LENGTH]}..."
        self.warnings.append(f"{what} {excerpt!r} is left out. {advice}".strip())

    def place(self, sheet: Sheet, label: str, value: str) -> None:
        """One labelled value, whatever its label turns out to mean."""
        meaning = self.meaning(label)
        rank = None if meaning else rank_in(label.removesuffix("Skills").removesuffix("skills"))
        if isinstance(meaning, Skill):
            sheet.listed_skills.add(meaning)
        elif meaning == SKILLS or rank is not None:
            sheet.listed_skills.update(Skill)
        if not value.strip(" -\u2013\u2014") or meaning == IGNORE:
            return
        if meaning:
            self._fill(sheet, meaning, value)
        elif rank is not None:
            for name in filter(None, _LIST.split(value.strip())):
                self.place(sheet, name if rank_in(name) is None else f"{name}?", str(rank))
        else:
            self.unplaced[label] = None

    def _fill(self, sheet: Sheet, meaning: str, value: str) -> None:
        if meaning == NAME:
            sheet.name = self._latest(NAME, sheet.name, value)
        elif isinstance(meaning, Trait):
            sheet.aspects[meaning] = self._latest(meaning, sheet.aspects.get(meaning, ""), value)
        elif isinstance(meaning, Skill):
            self._rank(sheet, meaning, rank_in(value), value)
        elif meaning == STUNTS:
            sheet.stunts += [each.strip() for each in re.split(r"[,;\n]", value) if each.strip()]
        else:
            for entry in filter(None, _LIST.split(plain_dashes(value))):
                if found := _RANKED.fullmatch(entry):
                    self.place(sheet, found[1] or found[4] or "", found[2] or found[3])
                else:
                    self.unplaced[entry] = None

    def _latest(self, what: str, earlier: str, value: str) -> str:
        text = tidy_name(value)
        if earlier not in ("", text):
            self.leave_out(f"the {what}", earlier, f"The sheet also has {text!r} for it.")
        return text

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
