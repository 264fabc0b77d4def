"""The one place where stunts join a check: as a bonus, or as one skill standing in for another."""

from collections.abc import Iterator, Sequence

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import match
from warlog.domain.fate.handlers import Rider
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import held_by, in_force
from warlog.domain.fate.stunts.paying import pay, spend_mana, why_not_pay
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Bonus, For, Multi, Special, Stunt, Swap
from warlog.domain.model.fate.checks import Casting, Check, Effort


def stunt_named(
    referee: Referee, typed: str, among: Sequence[Character]
) -> tuple[Character, Stunt]:
    """The stunt meant, and the first of those characters who can use it here."""
    held = [(who, stunt) for who in among for stunt in held_by(referee, who)]
    spellings = ((s.id, name) for _, s in held for name in (s.name, *s.aliases))
    id = match(typed, spellings, "stunt to use here")
    return next(pair for pair in held if pair[1].id == id)


def deal_out(referee: Referee, typed: Sequence[str], sides: list[Character]) -> list[list[Stunt]]:
    named = [stunt_named(referee, each, sides) for each in typed]
    return [[stunt for holder, stunt in named if holder is who] for who in sides]


def with_stunts(
    referee: Referee, effort: Effort, named: Sequence[Stunt], mana: int
) -> tuple[Effort, list[str]]:
    """Before the roll. Also returns the sources of fortune, which are rolled after it."""
    who, fortunes = referee[effort.who], []
    for stunt in named:
        if stunt.lasts and stunt.id not in who.enchantments:
            raise Refused(f"{stunt.name} must be cast first, with `cast {stunt.id}`.")
    for stunt, swap in in_force(referee, who, Swap):
        better = stunt.is_plain and who.rank(swap.use) > effort.rank
        if (better or stunt in named) and swap.fits(effort) and not effort.by:
            effort = effort.but(
                skill=swap.use, rank=who.rank(swap.use), stunts=(*effort.stunts, stunt.id)
            )
            effort = effort.plus(stunt.name, 0) if stunt.is_plain else effort

    plain = [stunt for stunt, _ in in_force(referee, who, Bonus) if stunt.is_plain]
    fuelled = next((stunt for stunt in named if stunt.uses_mana), None)
    for stunt in dict.fromkeys([*named, *plain]):
        declared = stunt.id in effort.stunts or bool(stunt.shaped(Multi))
        if bonuses_for(stunt, who, effort) or (declared and stunt in named):
            fortunes += [stunt.name for each in bonuses_for(stunt, who, effort) if each.fortune]
            effort = with_stunt(referee, effort, who, stunt, mana if stunt is fuelled else 0)
        elif stunt in named:
            raise Refused(f"{stunt.name} does not apply to this check.")
    return effort, fortunes


def bonuses_for(stunt: Stunt, holder: Character, effort: Effort) -> list[Bonus]:
    own = For.UNITS if effort.by else For.SELF
    allowed = (For.ANYONE, own) if holder.id == effort.who else (For.ANYONE,)

    return [
        each
        for each in stunt.shaped(Bonus)
        if each.who in allowed and each.fits(effort) and effort.who
    ]


def with_stunt(
    referee: Referee, effort: Effort, holder: Character, stunt: Stunt, mana: int
) -> Effort:
    """Pay for a stunt that fits, and add it. Its fortune is left to the caller."""
    bonuses, per_mana = bonuses_for(stunt, holder, effort), _per_mana(stunt)
    if mana and not per_mana:
        raise Refused(f"{stunt.name} takes no more mana than its price.")
    mana = mana or int(bool(per_mana) and not stunt.cost.mana)
    if not stunt.is_plain:
        spent = pay(referee, holder.id, stunt, mana)
        casting = [Casting(who=holder.id, stunt=stunt.id, mana=spent)] if spent else []
        effort = effort.but(
            cards=effort.cards + stunt.cost.cards, castings=(*effort.castings, *casting)
        )
    amount = per_mana * mana + sum(
        b.amount + (holder.rank(b.rank) if b.rank else 0) for b in bonuses
    )
    effort = effort.plus(stunt.name, amount) if amount else effort
    for special in stunt.shaped(Special):
        rider = referee.handlers.specials.get(special.key)
        if isinstance(rider, Rider):
            effort = rider.apply(referee, holder, effort, mana)
    tags = (*effort.tags, "spell") if stunt.secret and not stunt.lasts else effort.tags
    return effort.but(tags=tags, stunts=tuple(dict.fromkeys([*effort.stunts, stunt.id])))


def could_apply(referee: Referee, check: Check) -> Iterator[tuple[Character, Stunt]]:
    """Stunts that were not asked for, and can still join the open check."""
    for who in referee.fight.standing():
        for stunt in dict.fromkeys(stunt for stunt, _ in in_force(referee, who, Bonus)):
            price = int(not stunt.cost.mana and stunt.uses_mana)
            if effort_for(stunt, who, check) and not why_not_pay(referee, who, stunt, price):
                yield who, stunt


def effort_for(stunt: Stunt, holder: Character, check: Check) -> Effort | None:
    """The effort of the holder's side that a stunt could still be added to."""
    for effort in (check.actor, check.opposition):
        bonuses = bonuses_for(stunt, holder, effort)
        wasted = effort.hindered and any(each.fortune for each in bonuses)
        if (
            bonuses
            and effort.side is holder.side
            and not (effort.fixed or wasted or stunt.id in effort.stunts)
        ):
            return effort
    return None


def with_boost_stunts(
    referee: Referee, effort: Effort, giver: Character, typed: Sequence[str]
) -> Effort:
    for _, stunt in (stunt_named(referee, each, [giver]) for each in typed):
        if not (
            amount := sum(each.amount for each in stunt.shaped(Bonus) if each.who is For.BOOST)
        ):
            raise Refused(f"{stunt.name} does not go with a boost.")
        effort = effort.plus(stunt.name, amount)
    return effort


def takes_more_mana(referee: Referee, effort: Effort) -> Casting | None:
    listed = referee.game.book.all(Stunt)
    own = (each for each in effort.castings if each.who == effort.who)
    return next(
        (c for c in own if _per_mana(listed[c.stunt]) and not listed[c.stunt].shaped(Bonus)), None
    )


def more_mana(referee: Referee, effort: Effort, mana: int, *, reroll: bool) -> Effort:
    casting = takes_more_mana(referee, effort)
    assert casting is not None
    stunt = referee.game.book.all(Stunt)[casting.stunt]
    if reroll and (mana > 1 or not stunt.shaped(Multi)):
        raise Refused("A reroll takes 1 mana, in a spell whose mana acts as a fate point.")
    grown = casting.but(mana=casting.mana + spend_mana(referee, effort.who, mana))
    effort = effort.but(
        castings=tuple(grown if each is casting else each for each in effort.castings)
    )
    return effort if reroll else effort.plus(stunt.name, mana * _per_mana(stunt))


def _per_mana(stunt: Stunt) -> int:
    return max((getattr(effect, "per_mana", 0) for effect in stunt.effects), default=0)
