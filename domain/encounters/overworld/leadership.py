"""What a commander may bring to a roll: one skill and one story tag."""

from typing import Annotated, NamedTuple

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.english import capital, either, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose
from warlog.domain.core.values import Text
from warlog.domain.encounters.overworld.figures import Defaults
from warlog.domain.encounters.overworld.rolling import Modifier
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army, Attribute, Commander

Skill = Annotated[str | None, Option(Takes.NAME, "A skill of the commander's.")]
Tag = Annotated[str | None, Option(Takes.TEXT, "A story tag of the commander's that helps.")]
HinderedBy = Annotated[
    str | None, Option(Takes.TEXT, "A story tag of the commander's that hinders.")
]
Citing = Annotated[
    str | None, Option(Takes.NAME, "The class or kit that excuses a skill of another attribute.")
]
Reason = Annotated[Text | None, Option(Takes.TEXT, "Why that class or kit applies here.")]


class Claim(NamedTuple):
    """What is declared for one roll, before any die is thrown."""

    skill: str | None = None
    tag: str | None = None
    hindered_by: str | None = None
    citing: str | None = None
    reason: str | None = None

    def as_options(self, prefix: str = "") -> dict[str, str | None]:
        return {prefix + name: value for name, value in self._asdict().items()}

    @property
    def excuse(self) -> str:
        return f"{self.citing}: {self.reason}" if self.citing else ""

    def modifiers(self, figures: Defaults) -> list[Modifier]:
        worth = (
            (self.skill, figures.skill_bonus),
            (self.tag, figures.tag_bonus),
            (self.hindered_by, -figures.tag_bonus),
        )
        return [Modifier(source=source, bonus=bonus) for source, bonus in worth if source]

    def for_army(self, war: War, army: Army, flag: str = "--") -> "Claim":
        """The same in full, if it is allowed. `flag` is how its options begin."""
        if not any(self):
            return self
        if commander := war.leader(army):
            return self.for_commander(commander, army.attribute, flag)
        guests, whose = war.aboard(army, Commander), possessive(war.name_of(army.controller))
        why = (
            f"{guests[0].name} is not {whose} own commander"
            if guests
            else "no commander rides with them"
        )
        raise Refused(
            f"{army.name} are ordered from afar, since {why}. "
            "Only a commander who leads in person can apply a skill or a story tag."
        )

    def for_commander(self, commander: Commander, rolled: Attribute, flag: str = "--") -> "Claim":
        own = f"of {possessive(commander.name)}"
        if self.tag and self.hindered_by:
            raise Refused("One story tag applies to a roll, and the roller's own comes first.")
        if (self.citing or self.reason) and not (self.skill and self.citing and self.reason):
            raise Refused(f"{flag}citing, {flag}reason and {flag}skill go together.")
        callings = [each for each in (commander.class_, commander.kit) if each]
        skills = dict(commander.skills)
        claim = Claim(
            self.skill and choose(self.skill, skills, f"skill {own}"),
            self.tag and choose(self.tag, commander.tags, f"story tag {own}"),
            self.hindered_by and choose(self.hindered_by, commander.tags, f"story tag {own}"),
            self.citing and choose(self.citing, callings, f"class or kit {own}"),
            self.reason,
        )
        if claim.skill and skills[claim.skill] is not rolled and not claim.citing:
            ways = [f"use {skill}" for skill in commander.skills_of(rolled)]
            ways += [f"excuse it with {flag}citing {each!r} and {flag}reason" for each in callings]
            raise Refused(
                f"{claim.skill} is a {skills[claim.skill].label} skill, and this is a "
                f"{rolled.label} roll. A skill must match the attribute, unless a class or kit "
                f"excuses it. {capital(either(ways) or 'roll without it')}."
            )
        return claim


def attribute_of(commander: Commander, skill: str) -> Attribute:
    skills = dict(commander.skills)
    return skills[choose(skill, skills, f"skill of {possessive(commander.name)}")]
