"""Taking a stunt, binding to a region, and gaining an asset."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import counted, either, listed
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import choose, find, member
from warlog.domain.core.values import Name, tidy_name
from warlog.domain.model.campaign.aspects import InvokesChanged
from warlog.domain.model.characters.hero import (
    Asset,
    AssetChanged,
    BondChanged,
    HeldStunt,
    Hero,
    Pull,
    Status,
    StuntLearned,
    Tie,
)
from warlog.domain.model.characters.stunts import Gift, Grant, Stunt
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.model.game import Game
from warlog.domain.model.regions.region import Region
from warlog.domain.rules.characters.captivity import occupy, why_not_going
from warlog.domain.rules.characters.creation import HeroName, living_hero
from warlog.domain.rules.characters.stunt_picks import open_picks
from warlog.domain.rules.commands import GameCommand, Offer

PAIR_PRICES = (2, 4)


def learnable(game: Game, hero: Hero, skill: Skill) -> list[Stunt]:
    held = {each.id for each in hero.stunts}
    return [
        stunt
        for stunt in game.book.all(Stunt).values()
        if stunt.skill is skill and stunt.id not in held and held >= set(stunt.requires)
        if not _gifts(stunt, Gift.SPELL)
    ]


class Learn(GameCommand, words="hero stunt", example='hero stunt mira "Powerful Attack"'):
    """Spend a stunt pick. A first stunt that uses mana binds the hero to a region at once."""

    hero: HeroName
    stunt: Annotated[str, Argument(Takes.STUNT, "A stunt or spell of the pick's skill.")]
    secret: Annotated[
        str | None, Option(Takes.VALUE, "For Initiate and its higher tiers.", metavar="SECRET")
    ] = None
    region: Annotated[
        str | None,
        Option(Takes.REGION, "Where to bind. By default, the richest in mana.", flag="in"),
    ] = None

    def run(self, game: Game) -> "Learn":
        hero, stunt = living_hero(game, self.hero), self._stunt(game)
        held = {each.id for each in hero.stunts}
        if stunt.skill is None:
            raise Refused(f"{stunt.name} is for the opposition alone.")
        if stunt.id in held:
            raise Refused(f"{hero.name} already has {stunt.name}.")
        if missing := [game.book.all(Stunt)[id].name for id in stunt.requires if id not in held]:
            raise Refused(f"{stunt.name} needs {listed(missing)} first.")
        pick = next(
            (each for each in open_picks(game.world, hero) if each.skill is stunt.skill), None
        )
        if pick is None:
            raise Refused(
                f"{hero.name} has no {stunt.skill.label} stunt to pick. "
                f"`set heroes.{hero.id}.stunts+={stunt.id}` gives one outright."
            )
        known = (each for id, each in game.book.all(Stunt).items() if id in held)
        binds = stunt.uses_mana and not (hero.bound_to or any(each.uses_mana for each in known))
        hero.record(StuntLearned(stunt=HeldStunt(id=stunt.id, name=stunt.name, source=pick.source)))
        if binds:
            hero.record(BondChanged(region=_held_region(game, self.region).id))
        return self.but(
            hero=hero.id, stunt=stunt.id, secret=None, region=hero.bound_to if binds else None
        )

    def _stunt(self, game: Game) -> Stunt:
        stunt = game.book.find(Stunt, self.stunt)
        for tier in _gifts(stunt, Gift.SPELL):
            spells = {
                s.secret: s for s in game.book.all(Stunt).values() if s.secret and s.tier == tier.n
            }
            if not self.secret:
                raise Refused(f"Name the secret with --secret: {either(spells)}.")
            return spells[choose(self.secret, spells, "secret")]
        return stunt

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for hero in game.world.heroes.values():
            for pick in open_picks(game.world, hero)[:1] if hero.status is not Status.DEAD else ():
                stunts = [
                    s
                    for s in learnable(game, hero, pick.skill)
                    if game.world.held or not s.uses_mana
                ]
                if stunts:
                    choice = counted(len(stunts), f"{pick.skill.label} stunt")
                    summary = f"{hero.name} picks one of {choice}"
                    yield Offer(cls(hero=hero.id, stunt=stunts[0].id), summary)


class Bind(GameCommand, words="hero bind", example="hero bind isolde obsidian-wood"):
    """Bind a caster to a region. For any but a new hero, it takes the whole season."""

    hero: HeroName
    region: Annotated[str, Argument(Takes.REGION, "One that the Stronghold holds.")]

    def run(self, game: Game) -> "Bind":
        hero, region = living_hero(game, self.hero), _held_region(game, self.region)
        season = game.campaign.date.number
        if hero.bound_to == region.id:
            raise Refused(f"{hero.name} is already bound to {region.name}.")
        if hero.last_mission or hero.bound_to:
            if reason := why_not_going(game.world, hero):
                raise Refused(reason)
            if hero.last_mission == season:
                raise Refused(
                    f"Binding takes a whole season, and {hero.name} went on this one's mission."
                )
            occupy(hero, season, busy=True, lost=True)
        hero.record(BondChanged(region=region.id))
        return self.but(hero=hero.id, region=region.id)


class GainAsset(
    GameCommand,
    words="hero asset",
    example='hero asset mira Greyfell --helpful "survival=Good Nose" --hindering stealth=Barks',
):
    """Give a hero a companion or item, or a second pair to the one they have.

    The first pair burns 2 free invokes of campaign aspects and the second 4, unless a stunt
    grants them. A new asset replaces the old.
    """

    hero: HeroName
    name: Annotated[Name, Argument(Takes.TEXT, "Its core concept.")]
    helpful: Annotated[
        Name, Option(Takes.VALUE, "The helpful aspect of the pair.", metavar="SKILL=TEXT")
    ]
    hindering: Annotated[Name, Option(Takes.VALUE, "The hindering one.", metavar="SKILL=TEXT")]
    burn: Annotated[tuple[str, ...], Option(Takes.ASPECT, "By default, the oldest.")] = ()

    def run(self, game: Game) -> "GainAsset":
        hero = living_hero(game, self.hero)
        ties = hero.asset.ties if hero.asset and hero.asset.name == self.name else ()
        if (pairs := len(ties) // 2) >= len(PAIR_PRICES):
            raise Refused(f"An asset has {len(PAIR_PRICES)} pairs at most.")
        stunts = (game.book.all(Stunt).get(each.id) for each in hero.stunts)
        free = any(
            gift.n > pairs for stunt in stunts if stunt for gift in _gifts(stunt, Gift.ASSET)
        )
        burned = () if free else self._burn(game, PAIR_PRICES[pairs])
        pair = (_tie(Pull.HELPFUL, self.helpful), _tie(Pull.HINDERING, self.hindering))
        hero.record(AssetChanged(asset=Asset(name=self.name, ties=(*ties, *pair))))
        return self.but(hero=hero.id, burn=burned)

    def _burn(self, game: Game, price: int) -> tuple[str, ...]:
        campaign = game.world.aspects
        ours = {
            id: a for id, a in campaign.aspects.items() if a.side is Side.STRONGHOLD and a.invokes
        }
        named = {
            a.id: a for a in (find(each, ours, "campaign aspect to burn") for each in self.burn)
        }
        if (held := sum(each.invokes for each in (named or ours).values())) < price:
            raise Refused(
                f"That pair burns {price} free invokes of campaign aspects, and you have {held}."
            )
        burned = []
        for aspect in (named or ours).values():
            if price <= 0:
                break
            if (left := aspect.invokes - price) > 0:
                campaign.record(InvokesChanged(aspect=aspect.id, name=aspect.name, invokes=left))
            else:
                campaign.erase(aspect)
            burned.append(aspect.id)
            price -= aspect.invokes
        return tuple(burned)


def _gifts(stunt: Stunt, what: Gift) -> list[Grant]:
    return [each for each in stunt.shaped(Grant) if each.what is what]


def _held_region(game: Game, typed: str | None) -> Region:
    held = {region.id: region for region in game.world.held}
    if typed or not held:
        return find(typed or "", held, "region of the Stronghold")
    return max(held.values(), key=lambda region: region.yields.mana)


def _tie(pull: Pull, typed: str) -> Tie:
    skill, given, text = typed.partition("=")
    if not given:
        raise Unreadable(f"Write --{pull} as SKILL=TEXT.")
    return Tie(pull=pull, skill=member(skill, Skill, "skill"), text=tidy_name(text))
