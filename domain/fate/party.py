"""The heroes as they enter a fight, and what they carry out of it."""

from collections.abc import Iterator, Sequence

from warlog.domain.core.names import new_id
from warlog.domain.core.tally import Tally
from warlog.domain.fate.events import Transformed
from warlog.domain.fate.people import follow_the_people
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Fight
from warlog.domain.fate.thralls import thrall_of
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.hero import Hero, HeroHurt
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.characters.stunts import Gift, granted
from warlog.domain.model.fate.terms import Side, Skill, Slot, Track
from warlog.domain.model.fate.toughness import bonus_slots, stress_boxes_for
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Seat
from warlog.domain.model.world import World
from warlog.domain.rules.characters.availability import available_heroes
from warlog.domain.rules.characters.stress import stress_boxes
from warlog.domain.rules.missions.latecomers import lost_to_the_fight
from warlog.domain.rules.missions.party import pair_off, starting_mana

_FROM_THE_SHEET = (
    "name",
    "skills",
    "stunts",
    "aspects",
    "ties",
    "physical",
    "mental",
    "slots",
    "bound_to",
)
"""The figures of a hero in a fight that follow their sheet."""
STOCK_HEROES = {
    "Blade": "fighting=4,athletics=3,command=3,physique=2,survival=2,thievery=2,"
    "will=1,wits=1,tactics=1,rapport=1",
    "Shade": "stealth=4,marksmanship=3,thievery=3,disguise=2,athletics=2,wits=2,"
    "survival=1,society=1,rapport=1,command=1",
    "Envoy": "rapport=4,society=3,disguise=3,command=2,tactics=2,fighting=2,"
    "wits=1,will=1,athletics=1,physique=1",
}


def party_for(game: Game, named: Sequence[str]) -> list[Character]:
    """The mission's heroes; or those named, the first who are free, or stock figures."""
    world = game.world
    if world.mission and world.mission.party:
        party = [_with_wounds(world, each) for each in world.mission.party]
        return [_out_if_lost(world, each) for each in party]
    seats = list(world.mission.seats.values()) if world.mission else _seated(game, named)
    if not seats:
        return list(_stock(game))
    heroes = [_out_if_lost(world, hero_in_seat(game, seat)) for seat in seats]
    return [*heroes, *_thralls(game, heroes)]


def follow_the_sheets(referee: Referee) -> None:
    """A skill, aspect or stunt that is filled in during the fight counts at once."""
    for id, hero in referee.game.world.heroes.items():
        who = referee.fight.characters.get(id)
        if who and who.is_hero and who.sheet != _edition(referee.game, hero):
            _follow_the_sheet(referee, who, hero)
    follow_the_people(referee)


def _follow_the_sheet(referee: Referee, who: Character, hero: Hero) -> None:
    fresh = _from_sheet(referee.game, hero)
    following = [name for name in _FROM_THE_SHEET if name not in who.ruled]
    updated = who.but(**{name: getattr(fresh, name) for name in following})
    ruled_ranks = {skill: rank for skill, rank in who.skills if f"skills.{skill}" in who.ruled}
    if ruled_ranks:
        updated = updated.but(skills=Tally.of(dict(fresh.skills.pairs) | ruled_ranks))
    if hero.bound_to and not who.bound_to:
        updated = updated.but(mana=starting_mana(referee.game.world, hero))
    if updated != who:
        referee.record(Transformed(character=updated.but(sheet=fresh.sheet)))


def _out_if_lost(world: World, who: Character) -> Character:
    """One who has died or been captured since the mission set out takes no part."""
    return who.but(out=True) if lost_to_the_fight(world, who.id) else who


def carry_wounds_home(game: Game, fight: Fight) -> None:
    """Write each hero's new consequences on their sheet."""
    for who in fight.characters.values():
        hero = game.world.heroes.get(who.id)
        if not (hero and who.is_hero):
            continue
        for slot, text in who.consequences:
            if slot not in hero.consequences:
                hero.record(HeroHurt(slot=slot, text=text))


def _thralls(game: Game, heroes: list[Character]) -> list[Character]:
    thralls: list[Character] = []
    for caster in heroes:
        if dead := game.world.heroes[caster.id].thrall:
            thrall = thrall_of(game, caster, dead)
            taken = [each.id for each in thralls]
            thralls.append(thrall.but(id=new_id(thrall.name, taken)))
    return thralls


def hero_in_seat(game: Game, seat: Seat) -> Character:
    """A hero as they enter a fight: their sheet, with their seat's player, points and mana."""
    hero = game.world.heroes[seat.hero]
    mana = seat.mana or starting_mana(game.world, hero)
    return _from_sheet(game, hero).but(player=seat.player, fate_points=seat.fate_points, mana=mana)


def _with_wounds(world: World, who: Character) -> Character:
    """Between the challenge phase and the conflict, it is the sheet that keeps them."""
    hero = world.heroes.get(who.id)
    return who.but(consequences=_wounds(hero)) if hero else who


def _wounds(hero: Hero) -> tuple[tuple[Slot, str], ...]:
    return tuple((slot, hurt.text) for slot, hurt in hero.consequences.items())


def _seated(game: Game, named: Sequence[str]) -> list[Seat]:
    world = game.world
    picked = named or [hero.id for hero in available_heroes(world)][: len(game.campaign.players)]
    points = game.stronghold.fate_points
    return [
        Seat(hero=hero.id, player=player, fate_points=points, mana=starting_mana(world, hero))
        for player, hero in pair_off(world, picked).items()
    ]


def _edition(game: Game, hero: Hero) -> int:
    """It rises with any change to the sheet, or to the developments that add to it."""
    return hero.version + game.stronghold.version


def _from_sheet(game: Game, hero: Hero) -> Character:
    stunts = tuple(stunt.name for stunt in hero.stunts)
    aspects = list(hero.aspects.values())
    ties = list(hero.relationships.values())
    slots = list(hero.slots)
    if hero.asset:
        aspects.append(hero.asset.name)
        ties += hero.asset.ties
        if granted(game.book, stunts, Gift.ASSET_SLOT):
            slots.append(Slot.ASSET_MINOR)
    boxes = stress_boxes(game, hero)
    return Character(
        id=hero.id,
        name=hero.name,
        side=Side.STRONGHOLD,
        tier=Tier.HERO,
        skills=Tally.of(hero.skills),
        stunts=stunts,
        aspects=tuple(aspects),
        ties=tuple(ties),
        physical=boxes[Track.PHYSICAL],
        mental=boxes[Track.MENTAL],
        slots=tuple(slots),
        consequences=_wounds(hero),
        bound_to=hero.bound_to,
        sheet=_edition(game, hero),
    )


def _stock(game: Game) -> Iterator[Character]:
    for name, written in STOCK_HEROES.items():
        skills = Tally.parse(written)
        yield Character(
            id=new_id(name, game.world.names()),
            name=name,
            side=Side.STRONGHOLD,
            tier=Tier.HERO,
            skills=skills,
            physical=stress_boxes_for(skills[Skill.PHYSIQUE]),
            mental=stress_boxes_for(skills[Skill.WILL]),
            slots=(Slot.MINOR, Slot.MAJOR, Slot.SEVERE, *bonus_slots(skills.__getitem__)),
            fate_points=game.stronghold.fate_points,
        )
