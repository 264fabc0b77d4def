"""The figures that an individual brings to a battle, which the players may not know."""

from collections.abc import Mapping

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import slug
from warlog.domain.encounters.battle.events.rulings import Repositioned, Restated
from warlog.domain.encounters.battle.mechanics.presence import leave_the_sequels
from warlog.domain.encounters.battle.pieces.figures import UNARMED, Score
from warlog.domain.encounters.battle.pieces.individual import Individual, Profile, Side
from warlog.domain.encounters.battle.setup.file import BattleFile
from warlog.domain.encounters.battle.setup.weapons import weapons_named
from warlog.domain.encounters.battle.state import Battle, Stage
from warlog.domain.model.figures import Figure, Group, Parser
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import number, one_of, several, short_text
from warlog.domain.rules.missions.manifest import running


def known_individuals(world: World) -> Mapping[str, Individual]:
    """In the players' copy of the world, an unseen enemy has no figures to ask about."""
    battle = world.encounter
    if not isinstance(battle, Battle):
        return {}
    return {id: who for id, who in battle.roster.items() if not who.masked}


def is_unseen(who: Individual) -> bool:
    return bool(who.alias)


def restate_profile(battle: Battle, who: Individual, profile: Profile) -> None:
    """Hits move with strength, so the damage that it has taken stays the same."""
    hits = max(0, who.hits + profile.strength - who.profile.strength)
    battle.record(Restated(who=who.id, profile=profile, hits=hits))


def _restate(game: Game, who: Individual, **changes: object) -> None:
    restate_profile(running(game, Battle), who, who.profile.but(**changes))


def _plain(name: str, parse: Parser) -> Figure[Individual]:
    return Figure(
        name,
        concealed=is_unseen,
        parse=parse,
        read=lambda who: getattr(who.profile, name),
        write=lambda game, who, value: _restate(game, who, **{name: value}),
    )


def _set_name(game: Game, who: Individual, name: str) -> None:
    if who.profile.character in game.world.heroes:
        raise Refused(f"A hero's name is on their sheet. Set heroes.{who.id}.name.")
    if name == who.alias:
        raise Refused(f"That is what the players call {who.name}. Choose another name.")
    _restate(game, who, name=name)


def _set_side(game: Game, who: Individual, side: Side) -> None:
    """A unit is still its owner's to lose. In the set-up, a turncoat is placed again."""
    battle = running(game, Battle)
    if side is who.side:
        return
    if who.profile.character in game.world.heroes:
        raise Refused(f"{who.name} is a hero, and fights for the band or is dismissed.")
    _restate(game, who, side=side, ally=side is Side.BAND and bool(who.profile.unit))
    leave_the_sequels(battle, who)
    if battle.stage is Stage.SET_UP and who.places:
        battle.record(Repositioned(who=who.id))


def _set_weapons(game: Game, who: Individual, names: list[str]) -> None:
    """One that it carries already may have come from the battle's file, and is kept as it is."""
    carried = {weapon.id: weapon for weapon in who.profile.weapons}
    weapons = {}
    for name in names:
        weapon = carried.get(slug(name)) or weapons_named([name], game.book, BattleFile())[0]
        if weapon.id != UNARMED:
            weapons[weapon.id] = weapon
    _restate(game, who, weapons=(*weapons.values(), carried[UNARMED]))


PROFILES: Group[Individual] = Group(
    name="encounter.individuals",
    noun="individual",
    subjects=known_individuals,
    figures=(
        Figure(
            "name",
            concealed=is_unseen,
            parse=short_text,
            read=lambda who: who.name,
            write=_set_name,
        ),
        Figure(
            "side",
            concealed=is_unseen,
            parse=one_of(Side, "side"),
            read=lambda who: who.side,
            write=_set_side,
        ),
        Figure(
            "scores",
            words="{key} score",
            concealed=is_unseen,
            key=one_of(Score, "score"),
            parse=number(1),
            read=lambda who: {score.value: who.profile.score(score) for score in Score},
            write=lambda game, who, score, value: _restate(game, who, **{score.value: value}),
        ),
        _plain("speed", number(1)),
        _plain("sight", number()),
        Figure(
            "weapons",
            concealed=is_unseen,
            parse=several(short_text),
            read=lambda who: [weapon.id for weapon in who.profile.weapons],
            write=_set_weapons,
        ),
    ),
)
