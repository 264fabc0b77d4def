"""A foe who was made up in a fight, as they last stood."""

from collections.abc import Iterator

from warlog.domain.core.english import listed
from warlog.domain.model.story.archive import LastStand
from warlog.projections.command_line import quoted
from warlog.projections.page import Bad, Block, Dim, Facts, Heading, Paragraph
from warlog.projections.sheets.book.english import ranks


def made_up_foe(stand: LastStand) -> Iterator[Block]:
    profile = stand.profile
    yield Heading(profile.name, 1)
    yield Facts(
        {
            "Last seen": stand.encounter,
            "State": Bad(stand.fate),
            "Consequences": listed(text for _, text in profile.consequences),
            "Aspects": "; ".join(profile.aspects),
            "Tier": profile.tier if profile.skills else "",
            "Skills": ranks(profile.skills),
            "Stunts": listed(profile.stunts),
            "Figures": ", ".join(f"{name} {number}" for name, number in stand.figures),
            "Weapons": listed(stand.weapons),
        }
    )
    add = f"`npc add {quoted(profile.name)}`"
    yield Paragraph(Dim(f"Made up in a fight. {add} makes a lasting person of them."))
