"""A foe who was made up in a fight, as they last stood."""

from collections.abc import Iterator

from warlog.domain.core.english import listed, signed
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.story.archive import LastStand
from warlog.projections.command_line import quoted
from warlog.projections.page import Bad, Block, Dim, Facts, Heading, Paragraph


def made_up_foe(stand: LastStand) -> Iterator[Block]:
    profile = stand.profile
    ranks = sorted(profile.skills, key=lambda pair: -pair[1])
    yield Heading(profile.name, 1)
    yield Facts(
        {
            "Last seen": stand.encounter,
            "State": Bad(stand.fate),
            "Consequences": listed(text for _, text in profile.consequences),
            "Aspects": "; ".join(profile.aspects),
            "Tier": profile.tier if profile.skills else "",
            "Skills": ", ".join(f"{Skill(skill).label} {signed(rank)}" for skill, rank in ranks),
            "Stunts": listed(profile.stunts),
            "Figures": ", ".join(f"{name} {number}" for name, number in stand.figures),
            "Weapons": listed(stand.weapons),
        }
    )
    add = f"`npc add {quoted(profile.name)}`"
    yield Paragraph(Dim(f"Made up in a fight. {add} makes a lasting person of them."))
