"""What the board of any Fate fight shows: who is in it, their state, the aspects and the check."""

from collections.abc import Iterator, Sequence

from warlog.domain.core.english import counted, listed, signed
from warlog.domain.fate.state import Fight
from warlog.domain.fate.zones import Zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.fate.terms import Track
from warlog.domain.model.world import World
from warlog.projections.fate.arithmetic import sum_of, verdict
from warlog.projections.fate.data import figures, marked_boxes, outcome
from warlog.projections.maps import Cell, Token
from warlog.projections.page import Bad, Block, Boxes, Dim, Facts, Strong, Table

__all__ = ["below_the_map", "cell", "figures", "outcome", "token"]

BLOCKS_BELOW_THE_MAP = 3
"""How many `below_the_map` gives. Every kind's board ends with them."""
_SKILLS_IN_A_HINT = 3


def token(fight: Fight, who: Character) -> Token:
    """A character on the map, with their best skills as its hint."""
    best = list(who.skills)[:_SKILLS_IN_A_HINT]
    hint = ", ".join(f"{skill.title()} {signed(rank)}" for skill, rank in best)
    return Token(who.id, who.name, who.ours, active=who.id == fight.actor, hint=hint)


def cell(fight: Fight, zone: Zone, *, ground: str = "", marks: Sequence[str] = ()) -> Cell:
    """A zone with its obstacles and whoever is in it. The kind may add a colour and marks."""
    made = [each.name for each in fight.aspects.values() if each.obstacle and each.on == zone.id]
    obstacles = [f"# {obstacle}" for obstacle in (*zone.obstacles, *made)]
    tokens = tuple(token(fight, who) for who in fight.in_zone(zone.id))
    if obstacles and not ground:
        ground = "rough"
    return Cell(zone.x, zone.y, zone.id, zone.name, (*marks, *obstacles), ground, tokens)


def below_the_map(fight: Fight, world: World) -> Iterator[Block]:
    """The roster, the aspects, the Autarch's fate points and the latest check."""
    yield _roster(fight)
    yield _aspects(fight, world)
    yield Facts({"Autarch": counted(fight.autarch_points, "fate point"), **_latest_check(fight)})


def in_turn_order(fight: Fight) -> list[Character]:
    """Whoever is acting, those who are waiting, those who are done, and those who are out."""
    coming = [fight.actor, *fight.waiting]

    def place_in_order(who: Character) -> tuple[bool, int]:
        turns_to_wait = coming.index(who.id) if who.id in coming else len(coming)
        return who.out, turns_to_wait

    return sorted(fight.characters.values(), key=place_in_order)


def _roster(fight: Fight) -> Table:
    """A marked box is an x."""
    rows = [_row(fight, who) for who in in_turn_order(fight)]
    return Table(("", "Who", "Physical", "Mental", "Holds", "Consequences"), rows)


def _aspects(fight: Fight, world: World) -> Table:
    """The fight's and the campaign's, but for those on someone who is out."""
    rows = []
    for aspect in (*fight.aspects.values(), *world.aspects.aspects.values()):
        bearer = fight.characters.get(aspect.on)
        if bearer and bearer.out:
            continue
        invokes = f"{aspect.invokes} for the {aspect.side.label}" if aspect.invokes else ""
        rows.append((aspect.name, str(aspect.scope), _where(aspect, fight, world), invokes))
    return Table(("Aspect", "Kind", "On", "Free invokes"), rows)


def _latest_check(fight: Fight) -> dict[str, str]:
    """The open check, or else the last, as a fact with both its sums."""
    check = fight.check or fight.last_check
    if check is None:
        return {}
    names = fight.names()
    actor = names.get(check.actor.who, "")
    sentences = [
        f"{actor} {check.doing}: {verdict(check.outcome, check.margin)}.",
        sum_of(check.actor, actor),
        sum_of(check.opposition, names.get(check.opposition.who, "")),
    ]
    label = "Open check" if fight.check else "Last check"
    return {label: "\n".join(sentences)}


def _where(aspect: Aspect, fight: Fight, world: World) -> str:
    if aspect.on in fight.characters or aspect.on in world.regions:
        return fight.names().get(aspect.on) or world.name_of(aspect.on)
    return fight.place_name(aspect.on)


def _row(fight: Fight, who: Character) -> tuple[str, ...]:
    if who.out:
        state = "gone" if who.id in fight.walked_away else "out"
        return "", Dim(who.name), Dim(state), "", "", ""
    return (
        _turn_sign(fight, who),
        Strong(who.name) if who.id == fight.actor else who.name,
        _boxes(who, Track.PHYSICAL),
        Dim("shared") if who.one_track else _boxes(who, Track.MENTAL),
        _holdings(who),
        Bad(listed(text for _, text in who.consequences)),
    )


def _turn_sign(fight: Fight, who: Character) -> str:
    if who.id == fight.actor:
        return ">"
    if fight.exchange and who.id not in fight.waiting:
        return Dim("done")
    return ""


def _boxes(who: Character, track: Track) -> Boxes:
    return Boxes.of(who.boxes(track), marked_boxes(who, track))


def _holdings(who: Character) -> str:
    counts = {"fate": who.fate_points, "boost": who.boosts, "mana": who.mana}
    held = [f"{count} {what}" for what, count in counts.items() if count]
    if who.form:
        held.append(who.form.name.lower())
    return ", ".join(held)
