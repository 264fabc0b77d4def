"""What a commander may bring to a roll: one skill and one story tag."""

from collections.abc import Iterable
from typing import NamedTuple

from warlog.domain.core.english import capital, either, possessive
from warlog.domain.core.errors import Refused, UnknownName
from warlog.domain.core.names import choose
from warlog.domain.core.values import tidy_name
from warlog.domain.encounters.overworld.pieces.listings import Defaults
from warlog.domain.encounters.overworld.pieces.throws import Modifier
from warlog.domain.encounters.overworld.pieces.units import Army, Attribute, Commander
from warlog.domain.encounters.overworld.state import War


class Claim(NamedTuple):
    """What is declared for one roll, before any die is thrown."""

    skill: str | None = None
    tag: str | None = None
    hindered_by: str | None = None
    citing: str | None = None
    reason: str | None = None

    @property
    def is_empty(self) -> bool:
        return not any(self)

    @property
    def excuse(self) -> str:
        """Why a skill of another attribute counts, as it is recorded."""
        return f"{self.citing}: {self.reason}" if self.citing else ""

    def as_options(self, prefix: str = "") -> dict[str, str | None]:
        """The fields of a command that would declare it."""
        return {prefix + name: value for name, value in self._asdict().items()}

    def modifiers(self, figures: Defaults) -> list[Modifier]:
        bonuses = (
            (self.skill, figures.skill_bonus),
            (self.tag, figures.tag_bonus),
            (self.hindered_by, -figures.tag_bonus),
        )
        return [Modifier(source=source, bonus=bonus) for source, bonus in bonuses if source]


def allow_for_army(war: War, army: Army, claim: Claim, *, flag: str = "--") -> Claim:
    """As `allow_for_commander`. An army that is ordered from afar can claim nothing."""
    if claim.is_empty:
        return claim
    if commander := war.leader(army):
        return allow_for_commander(commander, army.attribute, claim, flag=flag)
    if guests := war.aboard(army, Commander):
        why = f"{guests[0].name} is not {possessive(war.name_of(army.controller))} own commander"
    else:
        why = "no commander rides with them"
    raise Refused(
        f"{army.name} are ordered from afar, since {why}. "
        "Only a commander who leads in person can apply a skill or a story tag, "
        "unless the table rules so with --why."
    )


def allow_by_ruling(war: War, army: Army, claim: Claim) -> Claim:
    """Any skill and any story tag, with or without a leader. A leader's own may be shortened."""
    leader = war.leader(army)
    skills = list(dict(leader.skills)) if leader else []
    tags = leader.tags if leader else ()
    return Claim(
        skill=_own_or_new(claim.skill, skills),
        tag=_own_or_new(claim.tag, tags),
        hindered_by=_own_or_new(claim.hindered_by, tags),
    )


def _own_or_new(typed: str | None, own: Iterable[str]) -> str | None:
    if not typed:
        return None
    try:
        return choose(typed, own, "skill or story tag")
    except UnknownName:
        return capital(tidy_name(typed))


def allow_for_commander(
    commander: Commander, rolled: Attribute, claim: Claim, *, flag: str = "--"
) -> Claim:
    """The claim with its names in full, or a refusal. `flag` is how its options begin."""
    if claim.tag and claim.hindered_by:
        raise Refused("One story tag applies to a roll, and the roller's own comes first.")
    is_excused = claim.citing or claim.reason
    if is_excused and not (claim.skill and claim.citing and claim.reason):
        raise Refused(f"{flag}citing, {flag}reason and {flag}skill go together.")
    claim = _in_full(commander, claim)
    if claim.skill and not is_excused:
        _require_matching_skill(commander, claim.skill, rolled, flag)
    return claim


def claimable(commander: Commander | None, part: str) -> dict[str, str] | None:
    """What they could name for one part of a claim, by what a form shows for it."""
    if commander is None:
        return None
    match part:
        case "skill":
            return {skill: f"{skill} ({attribute.label})" for skill, attribute in commander.skills}
        case "tag" | "hindered_by":
            return {tag: tag for tag in commander.tags}
        case "citing":
            return {each: each for each in commander.class_and_kit}
    return None


def find_skill(commander: Commander, typed: str) -> str:
    """The full name of one of the commander's own."""
    return choose(typed, dict(commander.skills), f"skill of {possessive(commander.name)}")


def _in_full(commander: Commander, claim: Claim) -> Claim:
    def own(typed: str | None, among: Iterable[str], what: str) -> str | None:
        if not typed:
            return typed
        return choose(typed, among, f"{what} of {possessive(commander.name)}")

    return Claim(
        skill=find_skill(commander, claim.skill) if claim.skill else claim.skill,
        tag=own(claim.tag, commander.tags, "story tag"),
        hindered_by=own(claim.hindered_by, commander.tags, "story tag"),
        citing=own(claim.citing, commander.class_and_kit, "class or kit"),
        reason=claim.reason,
    )


def _require_matching_skill(commander: Commander, skill: str, rolled: Attribute, flag: str) -> None:
    attribute = commander.attribute_of(skill)
    if attribute is rolled:
        return
    ways = [f"use {each}" for each in commander.skills_of(rolled)]
    for each in commander.class_and_kit:
        ways.append(f"excuse it with {flag}citing {each!r} and {flag}reason")
    advice = either(ways) or "roll without it"
    raise Refused(
        f"{skill} is a {attribute.label} skill, and this is a {rolled.label} roll. "
        f"A skill must match the attribute, unless a class or kit excuses it. {capital(advice)}."
    )


def fitting_skill(war: War, army: Army) -> str | None:
    """The first skill that its leader could claim for it."""
    leader = war.leader(army)
    if leader is None:
        return None
    return next(iter(leader.skills_of(army.attribute)), None)
