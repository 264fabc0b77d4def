"""The opposition: a person, from a stat block, built at the table, or made up for a difficulty."""

from collections import Counter

from warlog.domain.core.english import counted, signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, new_id, numbered, unaccented
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Count, Name, Value
from warlog.domain.fate.people import sheet_of, show_wounds, with_the_tables_aspects
from warlog.domain.fate.powers import mention_powers
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import StatBlock, Tier, Tracks
from warlog.domain.model.characters.stunts import Gift, granted, known_stunts
from warlog.domain.model.fate.terms import Conflict, Side, Skill, Slot, Track
from warlog.domain.model.fate.toughness import stress_boxes_for
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Person
from warlog.domain.rules.campaign.powers import powers_are_on
from warlog.domain.rules.characters.creation import read_ranks
from warlog.domain.rules.story.fighters import id_and_name, person_called, require_one_alive
from warlog.domain.rules.story.secrets import bring_to_light

_BIG_BAD_BOXES = 2
"""At most. Big Bad gives one for each hero beyond the usual party."""
_USUAL_PARTY = 3

_PER_RANK = {Tier.LEADER: 2, Tier.LIEUTENANT: 1, Tier.MINION: 1}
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


def bring_in(referee: Referee, foe: Foe, *, zone: str = "", stock: bool = False) -> list[Character]:
    """Enter so many of a foe. Look-alikes are numbered. A `stock` one is never a person."""
    person = None if stock else person_meant(referee, foe)
    if person:
        return [_bring_in_person(referee, foe, person, zone)]
    made = make_foe(referee, foe)
    mention_powers(referee, made)
    entered = []
    for _ in range(foe.count):
        id, name = numbered(made.name, referee.fight.names() | referee.game.world.names())
        newcomer = made.but(id=id, name=name, zone=zone)
        newcomer = with_the_tables_aspects(referee.game.world, newcomer)
        referee.enter(newcomer)
        entered.append(newcomer)
    return entered


def person_meant(referee: Referee, foe: Foe) -> Person | None:
    """With skills of its own, or several of it, only a whole name means a person."""
    is_described = bool(foe.skills) or foe.no_skill or foe.count > 1
    return person_called(referee.game, foe.name, by_its_start=not is_described)


def _bring_in_person(referee: Referee, foe: Foe, person: Person, zone: str) -> Character:
    """One with no skills keeps those that they are given. Other figures are for this fight."""
    require_one_alive(person, foe.count)
    _require_absent(referee, person)
    bring_to_light(person)
    made = _from_person(referee, foe, person)
    if made.skills and not person.profile.skills:
        person.restate(skills=made.skills, tier=made.tier)
    id, name = id_and_name(person, referee.game.world.names())
    who = made.but(id=id, name=name, zone=zone, person=person.id, as_read=sheet_of(person))
    mention_powers(referee, who)
    referee.enter(who)
    show_wounds(referee, who, who.consequences)
    return who


def _require_absent(referee: Referee, person: Person) -> None:
    for who in referee.fight.characters.values():
        if who.person != person.id:
            continue
        if who.out:
            back = f"`set encounter.characters.{who.id}.out=no`"
            raise Refused(f"{who.name} is out of this fight, and can come back by {back}.")
        raise Refused(f"{who.name} is in the fight already.")


def _from_person(referee: Referee, foe: Foe, person: Person) -> Character:
    """What is on their page is taken as given, whatever the limits of their tier."""
    profile = person.profile
    described = foe.but(
        name=profile.name,
        tier=foe.tier or (Tier.MINION if foe.no_skill else profile.tier),
        skills=foe.skills or _shifted(profile.skills, foe.cap),
        stunts=tuple(dict.fromkeys(profile.stunts + foe.stunts)),
        aspects=tuple(dict.fromkeys(profile.aspects + foe.aspects)),
        as_given=foe.as_given or not foe.skills,
    )
    return _built(referee, described).but(consequences=profile.consequences)


def make_foe(referee: Referee, foe: Foe) -> Character:
    """One of a foe, not yet in the fight. Skills that are typed outrank a stat block's."""
    block = block_named(referee, foe.name)
    if block and not (foe.skills or foe.no_skill):
        return _from_block(referee, foe, block)
    return _built(referee, foe)


def _from_block(referee: Referee, foe: Foe, block: StatBlock) -> Character:
    if referee.game.world.has_fallen(block):
        raise Refused(f"{block.name} is dead.")
    described = foe.but(
        name=block.name,
        tier=foe.tier or block.tier,
        skills=_shifted(block.skills, foe.cap),
        stunts=tuple(dict.fromkeys(block.stunts + foe.stunts)),
        aspects=block.aspects + foe.aspects,
        mana=_mana_of(referee, block) if foe.mana is None else foe.mana,
    )
    made = _derived(referee, described).but(block=block.id, numb=block.numb)
    is_as_listed = described.tier is block.tier and foe.cap in (None, top_rank(block.skills))
    if block.printed and is_as_listed and powers_are_on(referee.game):
        return _with_printed_tracks(referee, made, described, block.printed)
    return made


def _with_printed_tracks(referee: Referee, made: Character, foe: Foe, printed: Tracks) -> Character:
    """Big Bad's boxes come on top, and boxes that the table gives outrank both."""
    mental = 0 if printed.mental == "shared" else printed.mental
    boxes = {Track.PHYSICAL: printed.physical, Track.MENTAL: mental}
    slots = list(printed.slots)
    _add_big_bad(referee, foe, boxes, slots)
    is_as_printed = foe.mental is None
    return made.but(
        physical=boxes[Track.PHYSICAL] if foe.physical is None else foe.physical,
        mental=boxes[Track.MENTAL] if foe.mental is None else foe.mental,
        slots=tuple(slots),
        one_track=printed.mental == "shared" and is_as_printed,
        numb=made.numb or (printed.mental == 0 and is_as_printed),
    )


def _add_big_bad(referee: Referee, foe: Foe, boxes: dict[Track, int], slots: list[Slot]) -> None:
    if not granted(referee.game.book, foe.stunts, Gift.BIG_BAD):
        return
    if Slot.SEVERE not in slots:
        slots.append(Slot.SEVERE)
    boxes[foe.big_bad] += min(_BIG_BAD_BOXES, max(0, referee.fight.party - _USUAL_PARTY))


def tracks_of(game: Game, block: StatBlock) -> Tracks:
    """Those that it would enter a fight with now, before any boxes for a large party."""
    tracks = Tracks(
        physical=stress_boxes_for(block.skills[Skill.PHYSIQUE]),
        mental=stress_boxes_for(block.skills[Skill.WILL]),
        slots=tuple(block.tier.slots(block.skills)),
    )
    if block.printed and powers_are_on(game):
        tracks = block.printed
    if granted(game.book, block.stunts, Gift.BIG_BAD) and Slot.SEVERE not in tracks.slots:
        return tracks.but(slots=(*tracks.slots, Slot.SEVERE))
    return tracks


def top_rank(skills: Tally) -> int:
    return max((rank for _, rank in skills), default=0)


def _shifted(skills: Tally, cap: int | None) -> Tally:
    """All moved alike until the best is at the cap. Those that fall to 0 are dropped."""
    shift = 0 if cap is None else cap - top_rank(skills)
    return Tally.of({skill: rank + shift for skill, rank in skills if rank + shift > 0})


def _mana_of(referee: Referee, block: StatBlock) -> int | None:
    return _opening_mana(referee, block.stunts) if block.mana is None else block.mana


def _opening_mana(referee: Referee, stunts: tuple[str, ...]) -> int | None:
    """What a power such as High Mage gives, in place of the usual."""
    book = referee.game.book
    year = referee.game.campaign.date.year
    amounts = [grant.n for grant in granted(book, stunts, Gift.MANA)]
    amounts += [grant.n * year for grant in granted(book, stunts, Gift.MANA_A_YEAR)]
    return max(amounts, default=None)


def block_named(referee: Referee, name: str) -> StatBlock | None:
    """Only a whole name will do, since any other makes a new foe."""
    wanted = unaccented(name)
    for block in referee.game.book.all(StatBlock).values():
        if wanted in map(unaccented, (block.id, block.name, *block.aliases)):
            return block
    return None


def pyramid(tier: Tier, cap: int, conflict: Conflict) -> Tally:
    """Legal skills for a cap, filled from the top with those that the conflict uses."""
    skills = dict.fromkeys([*_FAVOURED[conflict].split(), *Skill])
    ranks = [rank for rank in range(cap, 0, -1) for _ in range(_PER_RANK[tier])]
    return Tally.of(dict(zip(skills, ranks, strict=False)))


def _built(referee: Referee, foe: Foe) -> Character:
    usual_tier = Tier.MINION if foe.no_skill or foe.count > 1 else Tier.LEADER
    tier = foe.tier or usual_tier
    cap = referee.difficulty if foe.cap is None else foe.cap
    if tier is Tier.HERO or (foe.no_skill and tier is not Tier.MINION):
        raise Refused("A foe is a leader, a lieutenant or a minion, and only a minion is no-skill.")
    if foe.no_skill:
        return _derived(referee, foe.but(tier=tier, skills=Tally())).but(flat=cap)
    skills = Tally.of(read_ranks(foe.skills)) or pyramid(tier, cap, referee.fight.stakes.conflict)
    foe = foe.but(tier=tier, skills=skills)
    mistake = _against_the_limits(referee, foe, tier)
    if mistake and not foe.as_given:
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
    unlisted = len(foe.stunts) - len(known)
    filled = sum(each.slots for each in known) + unlisted
    if filled > room:
        return f"This {tier} has {counted(room, 'stunt slot')}, and those stunts fill {filled}."
    return None


def _derived(referee: Referee, foe: Foe) -> Character:
    """Tracks, slots and mana follow from the tier, the skills and the stunts."""
    book = referee.game.book
    tier = foe.tier or Tier.LEADER
    slots = tier.slots(foe.skills)
    boxes = {track: stress_boxes_for(foe.skills[track.skill]) for track in Track}
    _add_big_bad(referee, foe, boxes, slots)
    region = find(foe.bound_to, referee.game.world.regions, "region") if foe.bound_to else None
    mana = 0
    if any(each.uses_mana for each in known_stunts(book, foe.stunts)):
        mana = foe.skills[Skill.CHANNELING] + (region.yields.mana if region else 0)
    if powers_are_on(referee.game):
        mana = _opening_mana(referee, foe.stunts) or mana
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
