"""What each shape of a stunt's effect does, in words."""

from collections.abc import Iterator

from warlog.domain.core.english import counted, listed, signed
from warlog.domain.core.rulebook import Rulebook
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.characters.stunts import (
    Bonus,
    Changes,
    Effect,
    For,
    Gift,
    Grant,
    Mental,
    Multi,
    Note,
    On,
    Shape,
    Special,
    Stat,
    Stunt,
    Swap,
    Targets,
    Trigger,
    known_stunts,
)
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.stronghold.units import counted_units
from warlog.projections.sheets.book.checks import doing, occasion, proviso, units_named
from warlog.projections.sheets.book.english import any_skill, higher, titled

_HELPED = {For.ANYONE: "anyone on the holder's side gets", For.UNITS: "the holder's units get"}
_TARGETS = {
    Targets.ONE: "one target in {zone}",
    Targets.ZONE_ENEMIES: "every enemy in {zone}",
    Targets.ZONE_CHARACTERS: "everyone else in {zone}, friend or foe",
    Targets.ZONE_ALL: "everyone else in {zone}, friend or foe, and the units there too",
}
_STATS = {
    Stat.MOVE_POINTS: "the number of the holder's movement points",
    Stat.FREE_MOVE: "the number of zones that the holder can move and still act",
    Stat.LEAVING_CARDS: "the holder's cost in stress cards for each enemy who hinders a move",
    Stat.OBSTACLE_COST: "the holder's cost in movement points for an obstacle",
    Stat.SHOT_DISTANCE: "the distance that counts against the holder's shots",
    Stat.TURN_ORDER: "the holder's rank for turn order",
    Stat.PUSH: "the bonus for each stress card that the holder pushes with",
    Stat.ASSET_FORTUNE: "the fortune from the holder's asset, counted in sources,",
    Stat.UNIT_RANGE: "the range of the holder's {units}",
    Stat.UNIT_MOVE: "the Movement of the holder's {units}",
    Stat.UNIT_SIEGE: "the Siege of the holder's {units}",
    Stat.UNIT_ARMOR: "the Armor of the holder's {units}",
}
_OCCASIONS = {
    On.HIT: "when the holder hits",
    On.DODGED: "when the holder defends with Athletics against Fighting, hit or not",
    On.ENEMY_LEAVES: "when the holder sees an enemy leave their zone",
    On.SUPPORT_TRIED: "when the holder tries to gain support, win or lose",
    On.SUPPORT_WON: "when the holder gains support",
    On.SUPPORT_OPPOSED: "when the holder opposes an enemy's try for support, win or lose",
    On.CLASH_WON: "when the holder's force loses fewer units than the enemy in a clash",
}
_REACTIONS = {
    "advantage": "gain a minor advantage with {invokes}, and one more for style",
    "step": "step up to {zones}, and nobody can hinder it",
    "attack": "make a free Fighting attack on that enemy",
    "stress": "deal that enemy {n} mental stress",
    "wound": "count that enemy as wounded for the rest of the fight",
    "stress-all": "deal {n} mental stress to every enemy on the issue",
    "support": "gain {n} more support",
    "pushback": "drive the enemy's force into an empty zone next to it",
}
_GIFTS = {
    Gift.SPELL: "teaches the spell of tier {n} in a secret of the hero's choice",
    Gift.STUNT: "gives the holder {name}",
    Gift.FORM: "the caster takes the form of the {name}, and may change in or out of it, free, "
    "as a turn begins",
    Gift.ASSET: "gives the holder an asset with {pairs} of aspects, at no cost",
    Gift.ASSET_SLOT: "the holder's asset gives them one more minor slot, for physical stress only",
    Gift.BIG_BAD: "gives a severe slot, and 1 more stress box against 4 heroes, or 2 against more",
    Gift.UNITS: "in warfare the holder also leads {units}, outside their limit",
    Gift.ASPECT: 'makes a mission aspect with {invokes}: "{name}", unless it is worded otherwise',
    Gift.PENALTY: "one target's {name} is {higher} for the rest of the fight",
    Gift.MANA: "the holder begins each conflict with {n} mana",
    Gift.MANA_A_YEAR: "the holder begins each conflict with {n} mana for each year of the campaign",
    Gift.NO_BACKLASH: "the holder never checks for backlash",
    Gift.GROUND: 'an obstacle with "{name}" in its name does not slow the holder, '
    "and nobody hinders them from leaving one",
    Gift.SECOND_SHAPE: "taken out by physical stress, the holder returns at once as {name}, "
    "with only their mental harm",
}


def effect_in_words(book: Rulebook, stunt: Stunt, effect: Effect) -> Iterator[str]:
    """A sentence or more, each still to be given its capital and its full stop."""
    match effect:
        case Bonus():
            yield _bonus(book, stunt, effect)
        case Swap():
            yield from _swap(book, effect)
        case Multi():
            yield from _multi(stunt, effect)
        case Mental():
            yield f"a shot with {effect.use.label} against one target's Will, for mental stress"
        case Changes():
            yield _change(book, effect)
        case Trigger():
            yield _trigger(effect)
        case Grant():
            yield _grant(book, effect)
        case Special():
            yield effect.text or _built_in_text(book, effect.key)
        case Note():
            yield effect.text


def _bonus(book: Rulebook, stunt: Stunt, bonus: Bonus) -> str:
    if bonus.who is For.BOOST:
        return f"a boost that the holder spends gives a further {signed(bonus.amount)}"
    gains = []
    if bonus.amount:
        gains.append(signed(bonus.amount))
    if bonus.rank:
        gains.append(f"a bonus equal to the holder's {bonus.rank.label}")
    if bonus.per_mana:
        gains.append(f"{signed(bonus.per_mana)} for each mana spent")
    if bonus.fortune:
        gains.append("major fortune" if bonus.fortune == "major" else "fortune")
    gain = listed(gains) or "no bonus"
    if stunt.is_attack_power:
        return f"that attack has {gain}{proviso(book, bonus)}"
    if bonus.who in _HELPED:
        gain = f"{_HELPED[bonus.who]} {gain}"
    return f"{gain} {occasion(bonus)}{proviso(book, bonus)}"


def _swap(book: Rulebook, swap: Swap) -> Iterator[str]:
    usual = any_skill(swap.skills) or "any skill"
    when = f" when {doing(swap)}" if swap.actions else ""
    yield f"rolls {swap.use.label} in place of {usual}{when}{proviso(book, swap)}"
    if Skill.ATHLETICS in swap.skills:
        yield f"on a move, {swap.use.label} sets the movement points"
    if swap.per_mana:
        yield f"each extra mana adds {swap.per_mana}"


def _multi(stunt: Stunt, multi: Multi) -> Iterator[str]:
    skill = (multi.use or multi.weapon).label
    if multi.targets is Targets.TWO:
        yield f"two {skill} attacks, rolled separately, at one target or two"
    else:
        targets = _TARGETS[multi.targets].format(zone=_reach(multi))
        roll = "every" if stunt.power and stunt.is_plain else "one"
        yield f"{roll} {skill} attack strikes {targets}"
    if multi.use:
        yield f"it is defended like {multi.weapon.label}"
    if multi.or_one:
        yield "it may be aimed at one target alone"
    if multi.ignore_distance:
        yield "distance adds nothing to the defence"
    if multi.per_mana:
        yield f"each extra mana adds {multi.per_mana}, or buys a reroll"
    if multi.leaves:
        yield f'hit or miss, it leaves the advantage "{multi.leaves}" on the zone'


def _reach(multi: Multi) -> str:
    if multi.anywhere:
        return "any one zone"
    return "a zone within shot" if multi.weapon is Skill.MARKSMANSHIP else "the holder's zone"


def _change(book: Rulebook, change: Changes) -> str:
    units = listed(units_named(book, id) for id in change.units) or "units"
    values = []
    if change.set is not None:
        values.append(str(change.set))
    if change.add:
        values.append(higher(change.add))
    if change.rank:
        values.append(f"raised by their {change.rank.label}")
    figure = _STATS[change.stat].format(units=units)
    value = listed(values, "and then") or "as usual"
    words = f"{figure} is {value}"
    if change.stat is Stat.TURN_ORDER and change.skills:
        words += f", where {any_skill(change.skills)} sets the order"
    elif change.stat is Stat.PUSH and (change.actions or change.skills):
        words += f", {occasion(change)}"
    return words + proviso(book, change)


def _trigger(trigger: Trigger) -> str:
    when = _OCCASIONS[trigger.on]
    if trigger.skills:
        joint = " with" if trigger.on is On.HIT else ", in a check of"
        when += f"{joint} {any_skill(trigger.skills)}"
    reaction = _REACTIONS[trigger.do].format(
        n=trigger.n, invokes=counted(trigger.n, "free invoke"), zones=counted(trigger.n, "zone")
    )
    return f"{when}, they may {reaction}" if trigger.asks else f"{when}, they {reaction}"


def _grant(book: Rulebook, grant: Grant) -> str:
    return _GIFTS[grant.what].format(
        n=grant.n,
        name=_name_of_gift(book, grant),
        pairs=counted(grant.n, "pair"),
        invokes=counted(grant.n, "free invoke"),
        units=counted_units(grant.n, grant.name),
        higher=higher(grant.n),
    )


def _name_of_gift(book: Rulebook, grant: Grant) -> str:
    match grant.what:
        case Gift.STUNT:
            return listed(each.name for each in known_stunts(book, (grant.name,))) or grant.name
        case Gift.FORM:
            return book.all(Shape)[grant.name].name
        case Gift.SECOND_SHAPE:
            return book.all(StatBlock)[grant.name].name
        case Gift.PENALTY:
            return titled(grant.name)
    return grant.name


def _built_in_text(book: Rulebook, key: str) -> str:
    stunts = book.without_packs().all(Stunt).values()
    return next(each.text for stunt in stunts for each in stunt.shaped(Special) if each.key == key)
