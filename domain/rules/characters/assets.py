"""A hero's asset: a companion or an item, bought with the free invokes of campaign aspects."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import find, member
from warlog.domain.core.values import Name, tidy_name
from warlog.domain.model.campaign.aspects import CampaignAspects, InvokesChanged
from warlog.domain.model.characters.hero import (
    Asset,
    AssetChanged,
    Hero,
    Pull,
    Tie,
)
from warlog.domain.model.characters.stunts import Gift
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.model.game import Game
from warlog.domain.rules.characters.roster import (
    HeroCommand,
    HeroName,
    active_hero,
)
from warlog.domain.rules.characters.stunt_picks import stunts_of

PAIR_PRICES = (2, 4)
"""The free invokes that the first pair of aspects burns, and the second."""


class GainAsset(
    HeroCommand,
    words="hero asset",
    example='hero asset mira Greyfell --helpful "survival=Good Nose" --hindering stealth=Barks',
):
    """Give a hero a companion or item, or a second pair to the one they have.

    The first pair burns 2 free invokes of campaign aspects and the second 4, unless a stunt
    grants them. A new asset replaces the old.
    """

    open_to = Opening(Giver.THE_HEROS_PLAYER, "hero name helpful hindering burn")

    hero: HeroName
    name: Annotated[Name, Argument(Takes.TEXT, "What the companion or item is.")]
    helpful: Annotated[Name, Option(Takes.SKILL_AND_TEXT, "A skill that it helps, and how.")]
    hindering: Annotated[Name, Option(Takes.SKILL_AND_TEXT, "A skill that it hinders, and how.")]
    burn: Annotated[
        tuple[str, ...], Option(Takes.ASPECT, "The aspects that pay. By default, the oldest.")
    ] = ()

    def run(self, game: Game) -> "GainAsset":
        hero = active_hero(game, self.hero)
        if reason := why_not_gain_an_asset(game, hero, self.name, self.burn):
            raise Refused(reason)
        ties = _ties_kept(hero, self.name)
        price = _price(game, hero, len(ties) // len(Pull))
        burned = _burn(game.world.aspects, self.burn, price) if price else ()
        ties += (_tie(Pull.HELPFUL, self.helpful), _tie(Pull.HINDERING, self.hindering))
        hero.record(AssetChanged(asset=Asset(name=self.name, ties=ties)))
        return self.but(hero=hero.id, burn=burned)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field == "burn":
            return {each.id: each.name for each in _burnable(game.world.aspects, ())}
        return super().choices(field, game, given)


def why_not_gain_an_asset(
    game: Game, hero: Hero, name: str | None, burn: Sequence[str] = ()
) -> str | None:
    """Under the name of the one that they have, it is a further pair."""
    pairs = len(_ties_kept(hero, name)) // len(Pull)
    if pairs >= len(PAIR_PRICES):
        return f"An asset has {len(PAIR_PRICES)} pairs at most."
    price = _price(game, hero, pairs)
    if not price:
        return None
    held = sum(aspect.invokes for aspect in _burnable(game.world.aspects, burn))
    if held < price:
        cost = f"That pair burns {price} free invokes of campaign aspects"
        return f"{cost}, and you have {held}."
    return None


def _ties_kept(hero: Hero, name: str | None) -> tuple[Tie, ...]:
    return hero.asset.ties if hero.asset and hero.asset.name == name else ()


def _price(game: Game, hero: Hero, pairs_held: int) -> int:
    return 0 if pairs_held < _free_pairs(game, hero) else PAIR_PRICES[pairs_held]


def _free_pairs(game: Game, hero: Hero) -> int:
    grants = [grant for stunt in stunts_of(game, hero) for grant in stunt.grants(Gift.ASSET)]
    return max((grant.n for grant in grants), default=0)


def _burn(aspects: CampaignAspects, typed: Sequence[str], price: int) -> tuple[str, ...]:
    """Pay from one aspect after another, erasing each that is used up. Returns their ids."""
    burned = []
    for aspect in _burnable(aspects, typed):
        if price <= 0:
            break
        left = aspect.invokes - price
        if left > 0:
            aspects.record(InvokesChanged(aspect=aspect.id, name=aspect.name, invokes=left))
        else:
            aspects.erase(aspect)
        burned.append(aspect.id)
        price -= aspect.invokes
    return tuple(burned)


def _burnable(aspects: CampaignAspects, typed: Sequence[str]) -> list[Aspect]:
    """Those that were typed, or else all that hold free invokes for the Stronghold."""
    ours = [each for each in aspects.aspects.values() if each.side is Side.STRONGHOLD]
    by_id = {aspect.id: aspect for aspect in ours if aspect.invokes}
    named = [find(name, by_id, "campaign aspect to burn") for name in typed]
    return list(dict.fromkeys(named or by_id.values()))


def _tie(pull: Pull, typed: str) -> Tie:
    skill, given, text = typed.partition("=")
    if not given:
        raise Unreadable(f"Write --{pull} as SKILL=TEXT.")
    return Tie(pull=pull, skill=member(skill, Skill, "skill"), text=tidy_name(text))
