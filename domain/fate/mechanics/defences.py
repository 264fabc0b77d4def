"""A defence that its maker picks, before it is rolled or after."""

from collections.abc import Sequence
from dataclasses import replace

from warlog.domain.fate import tags
from warlog.domain.fate.checks.fortune import is_fortune_from, with_fortune
from warlog.domain.fate.checks.rolling import Attempt
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import held_by
from warlog.domain.fate.stunts.on_checks import why_not_use, with_stunts
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.fate.checks import Defence, Effort


def as_chosen(referee: Referee, attempt: Attempt, defence: Defence) -> Attempt:
    """A stunt that can no longer be paid for is left out."""
    who = attempt.who
    named = _stunts_of(referee, who, [defence.stunt])
    usable = [stunt for stunt in named if not why_not_use(referee, who, stunt, defence.mana)]
    return replace(attempt, skill=defence.skill, stunts=usable, mana=defence.mana)


def why_not_change(referee: Referee, effort: Effort) -> str | None:
    """Why a defence that is rolled must stay as it is, even against a ruling."""
    who = referee[effort.who]
    if effort.by:
        return "Units have no choice of defence."
    paid = [each.name for each in _stunts_of(referee, who, effort.stunts) if not each.is_plain]
    for name, _ in effort.modifiers:
        paid += [f'"{tie.text}"' for tie in who.ties if is_fortune_from(tie.text, name)]
    if paid:
        return f"{who.name} has already put {paid[0]} into this defence."
    return None


def changed(referee: Referee, effort: Effort, defence: Defence) -> Effort:
    """The dice and the invokes stand. The rank and the stunts become those of the new skill."""
    who = referee[effort.who]
    old_stunts = _stunts_of(referee, who, effort.stunts)
    old_names = [stunt.name for stunt in old_stunts]
    bare = effort.but(
        skill=defence.skill,
        rank=who.rank(defence.skill),
        stunts=tuple(id for id in effort.stunts if id not in [each.id for each in old_stunts]),
        modifiers=tuple(each for each in effort.modifiers if each[0] not in old_names),
        tags=(*effort.tags, tags.CHOSEN),
    )
    named = _stunts_of(referee, who, [defence.stunt])
    effort, fortunes = with_stunts(referee, bare, named, defence.mana)
    for source in old_names:
        if source not in fortunes:
            kept = [each for each in effort.modifiers if not is_fortune_from(source, each[0])]
            effort = effort.but(modifiers=tuple(kept))
    for source in fortunes:
        if source not in old_names:
            effort = with_fortune(referee, effort, source)
    return effort


def _stunts_of(referee: Referee, who: Character, ids: Sequence[str]) -> list[Stunt]:
    return [stunt for stunt in held_by(referee, who) if stunt.id in ids]
