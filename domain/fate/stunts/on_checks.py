"""The one place where stunts join a check: as a bonus, or as one skill standing in for another."""

from collections.abc import Iterator, Sequence

from warlog.domain.core.errors import AmbiguousName, Refused
from warlog.domain.core.names import begins, match, slug
from warlog.domain.fate import tags
from warlog.domain.fate.handlers import Rider
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import held_by, in_force
from warlog.domain.fate.stunts.paying import pay, spend_mana, why_not_pay
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Bonus, For, Mental, Multi, Special, Stunt, Swap
from warlog.domain.model.fate.checks import Action, Casting, Check, Effort


def stunt_named(
    referee: Referee, typed: str, among: Sequence[Character]
) -> tuple[Character, Stunt]:
    """The stunt meant, and the first of those characters who can use it here."""
    held = [(who, stunt) for who in among for stunt in held_by(referee, who)]
    stunts = [stunt for _, stunt in held]
    try:
        id = _match(typed, stunts)
    except AmbiguousName:
        # `power` means a hero's Powerful Attack, even against a foe with Powerful Blow.
        ordinary = [stunt for stunt in stunts if not stunt.power]
        if not any(begins(slug(typed), stunt.id) for stunt in ordinary):
            raise
        id = _match(typed, ordinary)
    return next((who, stunt) for who, stunt in held if stunt.id == id)


def _match(typed: str, stunts: Sequence[Stunt]) -> str:
    spellings = [(stunt.id, name) for stunt in stunts for name in (stunt.name, *stunt.aliases)]
    return match(typed, spellings, "stunt to use here")


def deal_out(referee: Referee, typed: Sequence[str], sides: list[Effort]) -> list[list[Stunt]]:
    """The named stunts, as a list for each side of a check.

    One that both sides hold goes to the actor, unless only the defender has a use for it.
    """
    dealt: list[list[Stunt]] = [[] for _ in sides]
    for each in typed:
        _, stunt = stunt_named(referee, each, [referee[side.who] for side in sides])
        holders = [side for side in sides if stunt in held_by(referee, referee[side.who])]
        users = [side for side in holders if helps(stunt, referee[side.who], side)]
        dealt[sides.index((users or holders)[0])].append(stunt)
    return dealt


def helps(stunt: Stunt, holder: Character, effort: Effort) -> bool:
    """Whether a stunt could go into an effort of its holder's that is yet to be rolled."""
    if stunt.has(Multi, Mental):
        return effort.action is Action.ATTACK
    swaps = [each for each in stunt.shaped(Swap) if each.fits(effort)]
    return bool(swaps or bonuses_for(stunt, holder, effort))


def with_stunts(
    referee: Referee, effort: Effort, named: Sequence[Stunt], mana: int
) -> tuple[Effort, list[str]]:
    """Add, before the roll, the stunts that are named and those that apply by themselves.

    Also returns the sources of fortune, which are rolled after it.
    """
    who = referee[effort.who]
    for stunt in named:
        if stunt.lasts and stunt.id not in who.enchantments:
            raise Refused(f"{stunt.name} must be cast first, with `cast {stunt.id}`.")
    effort = _with_swaps(referee, effort, named)
    unasked = [stunt for stunt, _ in in_force(referee, who, Bonus) if _joins_unasked(stunt)]
    fuelled = next((stunt for stunt in named if stunt.uses_mana), None)
    fortunes = []
    for stunt in dict.fromkeys([*named, *unasked]):
        bonuses = bonuses_for(stunt, who, effort)
        shapes_the_effort = stunt.id in effort.stunts or stunt.has(Multi, Mental)
        if bonuses or (shapes_the_effort and stunt in named):
            fortunes += fortunes_from(stunt, bonuses)
            effort = with_stunt(referee, effort, who, stunt, mana if stunt is fuelled else 0)
        elif stunt in named:
            raise Refused(f"{stunt.name} does not apply to this check.")
    return effort, fortunes


def _joins_unasked(stunt: Stunt) -> bool:
    return stunt.is_plain and not stunt.is_attack_power


def fortunes_from(stunt: Stunt, bonuses: Sequence[Bonus]) -> list[str]:
    """The stunt's name, once for each source of fortune in those bonuses."""
    return [stunt.name] * sum(each.fortunes for each in bonuses)


def _with_swaps(referee: Referee, effort: Effort, named: Sequence[Stunt]) -> Effort:
    """Another skill stands in if that is asked for, or if it is free and better."""
    if effort.by:
        return effort
    who = referee[effort.who]
    for stunt, swap in in_force(referee, who, Swap, named):
        rank = who.rank(swap.use)
        is_better = _joins_unasked(stunt) and rank > effort.rank
        if (is_better or stunt in named) and swap.fits(effort):
            effort = effort.but(skill=swap.use, rank=rank, stunts=(*effort.stunts, stunt.id))
            if _joins_unasked(stunt):
                effort = effort.plus(stunt.name, 0)  # So that the arithmetic names it.
    return effort


def bonuses_for(stunt: Stunt, holder: Character, effort: Effort) -> list[Bonus]:
    """Those of a stunt's bonuses that fit an effort, which may be someone else's."""
    if not effort.who:
        return []
    helped = [For.ANYONE]
    if holder.id == effort.who:
        helped.append(For.UNITS if effort.by else For.SELF)
    return [each for each in stunt.shaped(Bonus) if each.who in helped and each.fits(effort)]


def with_stunt(
    referee: Referee, effort: Effort, holder: Character, stunt: Stunt, mana: int
) -> Effort:
    """Pay for a stunt that fits, and add it. Its fortune is left to the caller."""
    bonuses = bonuses_for(stunt, holder, effort)
    if mana and not _per_mana(stunt):
        raise Refused(f"{stunt.name} takes no more mana than its price.")
    mana = mana or _least_mana(stunt)
    if not _joins_unasked(stunt):
        effort = _paid_for(referee, effort, holder, stunt, mana)
    amount = _per_mana(stunt) * mana + sum(_amount(each, holder) for each in bonuses)
    if amount:
        effort = effort.plus(stunt.name, amount)
    for special in stunt.shaped(Special):
        rider = referee.handlers.specials.get(special.key)
        if isinstance(rider, Rider):
            effort = rider.apply(referee, holder, effort, mana)
    if stunt.secret and not stunt.lasts:
        effort = effort.but(tags=(*effort.tags, tags.SPELL))
    return effort.but(stunts=tuple(dict.fromkeys([*effort.stunts, stunt.id])))


def _paid_for(
    referee: Referee, effort: Effort, holder: Character, stunt: Stunt, mana: int
) -> Effort:
    """The effort carries the stress cards and the backlash, which come after its outcome."""
    spent = pay(referee, holder.id, stunt, mana)
    if spent:
        casting = Casting(who=holder.id, stunt=stunt.id, mana=spent)
        effort = effort.but(castings=(*effort.castings, casting))
    return effort.but(cards=effort.cards + stunt.cost.cards)


def _amount(bonus: Bonus, holder: Character) -> int:
    return bonus.amount + (holder.rank(bonus.rank) if bonus.rank else 0)


def could_apply(referee: Referee, check: Check) -> Iterator[tuple[Character, Stunt]]:
    """Stunts that were not asked for, and can still join the open check."""
    for who in referee.fight.standing():
        for stunt in dict.fromkeys(stunt for stunt, _ in in_force(referee, who, Bonus)):
            if not effort_for(stunt, who, check):
                continue
            if not why_not_pay(referee, who, stunt, _least_mana(stunt)):
                yield who, stunt


def effort_for(stunt: Stunt, holder: Character, check: Check) -> Effort | None:
    """The effort of the holder's side that a stunt could still be added to."""
    if stunt.is_attack_power:
        return None
    for effort in (check.actor, check.opposition):
        if effort.side is not holder.side or effort.fixed or stunt.id in effort.stunts:
            continue
        bonuses = bonuses_for(stunt, holder, effort)
        is_wasted = effort.hindered and any(each.fortune for each in bonuses)
        if bonuses and not is_wasted:
            return effort
    return None


def with_boost_stunts(
    referee: Referee, effort: Effort, giver: Character, typed: Sequence[str]
) -> Effort:
    """Add the stunts that go with the giver's boost."""
    for each in typed:
        _, stunt = stunt_named(referee, each, [giver])
        amount = sum(bonus.amount for bonus in stunt.shaped(Bonus) if bonus.who is For.BOOST)
        if not amount:
            raise Refused(f"{stunt.name} does not go with a boost.")
        effort = effort.plus(stunt.name, amount)
    return effort


def takes_more_mana(referee: Referee, effort: Effort) -> Casting | None:
    """The spell in an effort that can still be fed after the roll."""
    for casting in effort.castings:
        stunt = referee.game.book.all(Stunt)[casting.stunt]
        if casting.who == effort.who and _per_mana(stunt) and not stunt.has(Bonus):
            return casting
    return None


def more_mana(referee: Referee, effort: Effort, mana: int, *, reroll: bool) -> Effort:
    """Feed that spell. With `reroll`, the caller rolls again in place of the bonus."""
    casting = takes_more_mana(referee, effort)
    assert casting is not None
    stunt = referee.game.book.all(Stunt)[casting.stunt]
    if reroll and (mana > 1 or not stunt.has(Multi)):
        raise Refused("A reroll takes 1 mana, in a spell whose mana acts as a fate point.")
    grown = casting.but(mana=casting.mana + spend_mana(referee, effort.who, mana))
    castings = tuple(grown if each is casting else each for each in effort.castings)
    effort = effort.but(castings=castings)
    return effort if reroll else effort.plus(stunt.name, mana * _per_mana(stunt))


def why_not_use(referee: Referee, who: Character, stunt: Stunt, mana: int) -> str | None:
    """Why they could not put a stunt, with so much more mana, into a check that it fits."""
    if stunt.lasts and stunt.id not in who.enchantments:
        return f"{stunt.name} must be cast first, with `cast {stunt.id}`."
    if mana and not _per_mana(stunt):
        return f"{stunt.name} takes no more mana than its price."
    if stunt.is_plain:
        return None
    return why_not_pay(referee, who, stunt, mana or _least_mana(stunt))


def _least_mana(stunt: Stunt) -> int:
    """One that grows with mana and has no price of its own does nothing without 1."""
    return 1 if _per_mana(stunt) and not stunt.cost.mana else 0


def _per_mana(stunt: Stunt) -> int:
    return max((getattr(effect, "per_mana", 0) for effect in stunt.effects), default=0)
