"""The figures of a war's caches, perils and narrative advantages."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from warlog.domain.encounters.overworld.events.rulings import AdvantageRuled, CacheRuled, PerilRuled
from warlog.domain.encounters.overworld.events.strategy import AdvantageSpent
from warlog.domain.encounters.overworld.mechanics.advantages import require_advantage_name
from warlog.domain.encounters.overworld.pieces.advantages import Advantage
from warlog.domain.encounters.overworld.pieces.effects import Effect
from warlog.domain.encounters.overworld.pieces.features import Cache, Peril
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.rulings.subjects import in_the_war, war_of
from warlog.domain.encounters.overworld.rulings.war import any_side, open_hex
from warlog.domain.encounters.overworld.rulings.whereabouts import any_army
from warlog.domain.model.figures import Figure, Group, Parser
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.parsers import number, optional, short_text


class Feature(NamedTuple):
    """A cache or a peril, with its hex."""

    at: Hex
    piece: Cache | Peril

    @property
    def name(self) -> str:
        return self.piece.name


def _features(pieces: Mapping[Hex, Cache | Peril]) -> Mapping[Hex, Feature]:
    return {hex: Feature(hex, piece) for hex, piece in pieces.items()}


def _any_effect(game: Game, typed: object) -> Effect:
    return Effect.parse(str(typed))


def _advantage_name(game: Game, typed: object) -> str:
    name = short_text(game, typed)
    require_advantage_name(name)
    return name


def _of_a_feature(name: str, parse: Parser) -> Figure[Feature]:
    def read(feature: Feature) -> Any:
        return feature.piece.model_dump(mode="json")[name]

    def write(game: Game, feature: Feature, value: object) -> None:
        piece = feature.piece.but(**{name: value})
        if isinstance(piece, Cache):
            war_of(game).record(CacheRuled(at=feature.at, cache=piece))
        else:
            war_of(game).record(PerilRuled(at=feature.at, peril=piece))

    return Figure(name, parse=parse, read=read, write=write)


def _of_an_advantage(name: str, parse: Parser) -> Figure[Advantage]:
    def read(advantage: Advantage) -> Any:
        return advantage.model_dump(mode="json")[name]

    def write(game: Game, advantage: Advantage, value: object) -> None:
        ruled = advantage.but(**{name: value})
        if ruled.uses:
            war_of(game).record(AdvantageRuled(advantage=ruled))
        else:
            war_of(game).record(AdvantageSpent(advantage=ruled.id, name=ruled.name))

    return Figure(name, parse=parse, read=read, write=write)


def _army_or_none(game: Game, typed: object) -> str:
    return optional(any_army)(game, typed) or ""


CACHES: Group[Feature] = Group(
    name="encounter.caches",
    noun="cache",
    subjects=in_the_war(lambda war: _features(war.caches)),
    figures=(
        _of_a_feature("name", _advantage_name),
        _of_a_feature("effect", _any_effect),
        _of_a_feature("uses", number()),
    ),
)
PERILS: Group[Feature] = Group(
    name="encounter.perils",
    noun="peril",
    subjects=in_the_war(lambda war: _features(war.perils)),
    figures=(
        _of_a_feature("name", short_text),
        _of_a_feature("number", number()),
        _of_a_feature("damage", number()),
    ),
)
ADVANTAGES: Group[Advantage] = Group(
    name="encounter.advantages",
    noun="narrative advantage",
    subjects=in_the_war(lambda war: war.advantages),
    figures=(
        _of_an_advantage("name", _advantage_name),
        _of_an_advantage("side", any_side),
        _of_an_advantage("effect", _any_effect),
        _of_an_advantage("uses", number()),
        _of_an_advantage("army", _army_or_none),
        _of_an_advantage("hex", optional(open_hex)),
    ),
)
