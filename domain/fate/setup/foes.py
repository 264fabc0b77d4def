"""The opposition: from a stat block, built at the table, or made up for a difficulty."""

from collections import Counter

from warlog.domain.core.english import counted, signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, new_id, numbered, unaccented
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Count, Name, Value
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH, StatBlock, Tier
from warlog.domain.model.characters.stunts import Gift, granted, known_stunts
from warlog.domain.model.fate.terms import Conflict, Side, Skill, Slot, Track
from warlog.domain.model.fate.toughness import bonus_slots, boxes_for
from warlog.domain.rules.characters.creation import read_ranks

AUTARCH_MANA_A_YEAR = 4

_PER_RANK = {Tier.LEADER: 2, Tier.LIEUTENANT: 1, Tier.MINION: 1}
_BASE_SLOTS = {
    Tier.LEADER: (Slot.MINOR, Slot.MAJOR),
    Tier.LIEUTENANT: (Slot.MINOR,),
    Tier.MINION: (),
}
_FAVOURED = {
    Conflict.SKIRMISH: "fighting athletics survival physique stealth wits marksmanship will",
    Conflict.INFILTRATION: "wits fighting athletics physique will",
    Conflict.DIPLOMACY: "rapport society wits will command lore",
    Conflict.WARFARE: "command tactics fighting engineering physique athletics will",
}


class Foe(Value):
    """As the table describes one, in a command or a file. A stat block's name is enough."""

    name: Name
    tier: Tier | None = None
    skills: Tally = Tally()
    cap: Amount | None = None
    """With no skills given, they are made up from this. By default it is the difficulty."""
    no_skill: bool = False
    stunts: tuple[Name, ...] = ()
    aspects: tuple[Name, ...] = ()
    count: Count = 1
    mana: Amount | None = None
    bound_to: str = ""
    physical: Amount | None = None
    mental: Amount | None = None
    big_bad: Track = Track.PHYSICAL
    as_given: bool = False
    """Whether to accept one that breaks the limits of its tier."""
    at: str = ""


def bring_in(referee: Referee, foe: Foe, *, zone: str = "") -> list[Character]:
    """Enter so many of a foe. Look-alikes are numbered."""
    made = make(referee, foe)
    entered = []
    for _ in range(foe.count):
        id, name = numbered(made.name, referee.fight.names() | referee.game.world.names())
        entered.append(made.but(id=id, name=name, zone=zone))
        referee.enter(entered[-1])
    return entered


def make(referee: Referee, foe: Foe) -> Character:
    block = None if foe.skills or foe.no_skill else block_named(referee, foe.name)
    if block is None:
        return _built(referee, foe)
    _require_alive(referee, block)
    top = max((rank for _, rank in block.skills), default=0)
    shift = 0 if foe.cap is None else foe.cap - top
    skills = Tally.of({skill: rank + shift for skill, rank in block.skills if rank + shift > 0})
    year = referee.game.campaign.date.year
    mana = AUTARCH_MANA_A_YEAR * year if block.id == THE_AUTARCH else block.mana
    figures = {"name": block.name, "tier": foe.tier or block.tier, "skills": skills}
    stunts = tuple(dict.fromkeys(block.stunts + foe.stunts))
    figures |= {"stunts": stunts, "aspects": block.aspects + foe.aspects}
    made = _derived(referee, foe.but(**figures, mana=mana if foe.mana is None else foe.mana))
    return made.but(block=block.id, numb=block.numb)


def block_named(referee: Referee, name: str) -> StatBlock | None:
    """Only a whole name will do, since any other makes a new foe."""
    blocks = referee.game.book.all(StatBlock).values()
    spelled = ((each, map(unaccented, (each.id, each.name, *each.aliases))) for each in blocks)
    return next((block for block, names in spelled if unaccented(name) in names), None)


def pyramid(tier: Tier, cap: int, conflict: Conflict) -> Tally:
    """Legal skills for a cap, filled from the top with those that the conflict uses."""
    skills = dict.fromkeys([*_FAVOURED[conflict].split(), *Skill])
    ranks = [rank for rank in range(cap, 0, -1) for _ in range(_PER_RANK[tier])]
    return Tally.of(dict(zip(skills, ranks, strict=False)))


def _built(referee: Referee, foe: Foe) -> Character:
    tier = foe.tier or (Tier.MINION if foe.no_skill or foe.count > 1 else Tier.LEADER)
    cap = referee.difficulty if foe.cap is None else foe.cap
    if tier is Tier.HERO or (foe.no_skill and tier is not Tier.MINION):
        raise Refused("A foe is a leader, a lieutenant or a minion, and only a minion is no-skill.")
    if foe.no_skill:
        return _derived(referee, foe.but(tier=tier, skills=Tally())).but(flat=cap)
    skills = Tally.of(read_ranks(foe.skills)) or pyramid(tier, cap, referee.fight.stakes.conflict)
    foe = foe.but(tier=tier, skills=skills)
    if not foe.as_given and (mistake := _against_the_limits(referee, foe, tier)):
        raise Refused(f"{mistake} Add --as-given to use {foe.name} all the same.")
    return _derived(referee, foe)


def _against_the_limits(referee: Referee, foe: Foe, tier: Tier) -> str | None:
    ranks = Counter(rank for _, rank in foe.skills if rank)
    for rank, count in ranks.items():
        if count > _PER_RANK[tier]:
            allowed = counted(_PER_RANK[tier], "skill")
            return f"A {tier} has {allowed} at each rank, not {count} at {signed(rank)}."
    room = 1 if tier is Tier.MINION else max(ranks, default=0) // 2
    known = known_stunts(referee.game.book, foe.stunts)
    if (filled := sum(each.slots for each in known) + len(foe.stunts) - len(known)) > room:
        return f"This {tier} has {counted(room, 'stunt slot')}, and those stunts fill {filled}."
    return None


def _derived(referee: Referee, foe: Foe) -> Character:
    """Tracks, slots and mana follow from the tier, the skills and the stunts."""
    tier, rank, book = foe.tier or Tier.LEADER, foe.skills.__getitem__, referee.game.book
    slots = list(_BASE_SLOTS[tier])
    if tier is not Tier.MINION:
        slots += [s for s in bonus_slots(rank) if tier is Tier.LEADER or "minor" in s]
    boxes = {track: boxes_for(rank(track.skill)) for track in Track}
    if granted(book, foe.stunts, Gift.BIG_BAD):
        slots.append(Slot.SEVERE)
        boxes[foe.big_bad] += min(2, max(0, referee.fight.party - 3))
    region = foe.bound_to and find(foe.bound_to, referee.game.world.regions, "region")
    mana = 0
    if any(each.uses_mana for each in known_stunts(book, foe.stunts)):
        mana = rank(Skill.CHANNELING) + (region.yields.mana if region else 0)
    return Character(
        id=new_id(foe.name),
        name=foe.name,
        side=Side.AUTARCH,
        tier=tier,
        skills=foe.skills,
        stunts=foe.stunts,
        aspects=foe.aspects,
        physical=boxes[Track.PHYSICAL] if foe.physical is None else foe.physical,
        mental=boxes[Track.MENTAL] if foe.mental is None else foe.mental,
        slots=tuple(slots),
        mana=mana if foe.mana is None else foe.mana,
        bound_to=region.id if region else "",
    )


def _require_alive(referee: Referee, block: StatBlock) -> None:
    world = referee.game.world
    faction = world.factions.get(block.faction)
    if block.id in (*(faction.dead_leaders if faction else ()), *world.quests.slain):
        raise Refused(f"{block.name} is dead.")
