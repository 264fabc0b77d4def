"""The figures of the mission that is under way, and those that every encounter has."""

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.figures import Figure, Group, Parser
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter, StakesRuled
from warlog.domain.model.missions.mission import Mission, Seat
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import number, short_text


def _mission_of(game: Game) -> Mission:
    assert game.world.mission is not None, "its figures have no subject without it"
    return game.world.mission


def _of_the_brief(name: str, parse: Parser) -> Figure[Mission]:
    """The mission's own encounter follows."""

    def write(game: Game, mission: Mission, value: object) -> None:
        mission.restate(brief=mission.brief.but(**{name: value}))
        if encounter := game.world.encounter:
            encounter.record(StakesRuled(stakes=encounter.stakes.but(**{name: value})))

    return Figure(name, parse=parse, read=lambda mission: getattr(mission.brief, name), write=write)


def _of_the_stakes(name: str, parse: Parser) -> Figure[Encounter]:
    def write(game: Game, encounter: Encounter, value: object) -> None:
        encounter.record(StakesRuled(stakes=encounter.stakes.but(**{name: value})))

    return Figure(name, parse=parse, read=lambda each: getattr(each.stakes, name), write=write)


def _party(world: World) -> dict[str, Seat | Character]:
    """As the challenge phase left them, or else as they set out."""
    if world.mission is None:
        return {}
    returned = {each.id: each for each in world.mission.party}
    return {id: returned.get(id, seat) for id, seat in world.mission.seats.items()}


def _of_a_hero(name: str, parse: Parser) -> Figure[Seat | Character]:
    def write(game: Game, held: Seat | Character, value: object) -> None:
        id = held.hero if isinstance(held, Seat) else held.id
        if game.world.encounter and id in game.world.encounter.names():
            raise Refused(f"The encounter keeps that while it runs. Set {id}.{name}.")
        mission = _mission_of(game)
        change = {name: value}
        seats = mission.seats | {id: mission.seats[id].but(**change)}
        party = [each.but(**change) if each.id == id else each for each in mission.party]
        mission.restate(seats=tuple(seats.values()), party=tuple(party))

    return Figure(name, parse=parse, read=lambda held: getattr(held, name), write=write)


def _any_player(game: Game, typed: object) -> str:
    return choose(str(typed), game.campaign.players, "player")


def _carried_aspects(world: World) -> dict[str, Aspect]:
    """Those that wait for the conflict. Once it has begun, it holds them."""
    if world.mission is None or world.encounter:
        return {}
    return {aspect.id: aspect for aspect in world.mission.aspects}


def _of_an_aspect(name: str, parse: Parser) -> Figure[Aspect]:
    def write(game: Game, aspect: Aspect, value: object) -> None:
        aspects = _carried_aspects(game.world) | {aspect.id: aspect.but(**{name: value})}
        _mission_of(game).restate(aspects=tuple(aspects.values()))

    return Figure(name, parse=parse, read=lambda aspect: getattr(aspect, name), write=write)


MISSION: Group[Mission] = Group(
    name="mission",
    subjects=lambda world: {"": world.mission} if world.mission else {},
    figures=(
        _of_the_brief("title", short_text),
        _of_the_brief("difficulty", number()),
        Figure(
            "challenges_completed",
            parse=number(),
            read=lambda mission: mission.completed,
            write=lambda game, mission, completed: mission.restate(completed=completed),
        ),
    ),
)
PARTY: Group[Seat | Character] = Group(
    name="mission.party",
    noun="hero on the mission",
    subjects=_party,
    figures=(
        _of_a_hero("player", _any_player),
        _of_a_hero("fate_points", number()),
        _of_a_hero("mana", number()),
    ),
)
MISSION_ASPECTS: Group[Aspect] = Group(
    name="mission.aspects",
    noun="aspect of the mission",
    subjects=_carried_aspects,
    figures=(_of_an_aspect("name", short_text), _of_an_aspect("invokes", number())),
)
ENCOUNTER: Group[Encounter] = Group(
    name="encounter",
    subjects=lambda world: {"": world.encounter} if world.encounter else {},
    figures=(_of_the_stakes("title", short_text), _of_the_stakes("difficulty", number())),
)
