"""How often the Stronghold wins seeded fights, by who plays each side.

python -m benchmarks.tactics [--fights N] [--pairs auto/first,...] [KIND ...]
"""

import argparse
import math
import random
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

from warlog import examples
from warlog.application import commands
from warlog.content.library import library_for
from warlog.domain.core.events import Aggregate
from warlog.domain.encounters import KINDS
from warlog.domain.encounters.challenge.state import Challenge
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter, EncounterEnded
from warlog.domain.model.world import World
from warlog.domain.now import offers
from warlog.domain.play import DiceSource, play
from warlog.domain.rules.commands import Command
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.rules.missions.tactics import tactics_of

ROSTER = Path(examples.__file__).with_name("roster.csv")
PAIRS = "first/first,random/first,auto/first,auto/random,auto/auto"
"""The Stronghold's player, and then the Autarch's."""
PARTIES = {"diplomacy": ["oswin", "tam", "isolde"]}
"""Who is sent where the roster's first three would lose however they played."""
MOST_MOVES = 3000
GIVING_UP = ("end", "concede", "surrender")

Policy = Callable[[Game, random.Random], Command | None]


class Fight(NamedTuple):
    kind: str
    stronghold: str
    autarch: str
    seed: int


def first(game: Game, chance: random.Random) -> Command | None:
    return next(offers(game)).command


def at_random(game: Game, chance: random.Random) -> Command | None:
    """A random command and then a random offer of it. It gives up only if that comes first."""
    leading, *rest = (each.command for each in offers(game))
    by_words: dict[str, list[Command]] = {leading.words: [leading]}
    for command in rest:
        if command.words.split()[-1] not in GIVING_UP:
            by_words.setdefault(command.words, []).append(command)
    return chance.choice(chance.choice(list(by_words.values())))


def auto(game: Game, chance: random.Random) -> Command | None:
    encounter = game.world.encounter
    assert encounter is not None
    return tactics_of(encounter.kind).choose(game, encounter)


POLICIES: dict[str, Policy] = {"first": first, "random": at_random, "auto": auto}


@cache
def _founded() -> list[tuple[type[Aggregate], str]]:
    """The example roster and a modest army, saved so that each fight can start from a copy."""
    game = Game(World(), library_for())
    play(game, commands.New(name="Highmoor", players=("Ana", "Ben", "Cai"), option=("powers=on",)))
    play(game, commands.HeroImport.read({"file": [ROSTER.read_text("utf-8")]}))
    army = ("units.infantry=4", "units.archers=2", "units.cavalry=1")
    play(game, commands.Set(changes=army, why="The benchmark"))
    return [(type(each), each.model_dump_json()) for each in game.world]


def is_won(fight: Fight) -> bool:
    """By the Stronghold. One that never ends is not."""
    world = World(kind.model_validate_json(saved) for kind, saved in _founded())
    game = Game(world, library_for())
    dice = DiceSource(seed=fight.seed)
    chance = random.Random(fight.seed)
    start = manifest_of(fight.kind).start
    options: dict[str, object] = {"quick": True} if "quick" in start.model_fields else {}
    if fight.kind in PARTIES:
        options["heroes"] = PARTIES[fight.kind]
    play(game, start.read(options), dice)
    for _ in range(MOST_MOVES):
        encounter = world.encounter
        for _, _, event in play(game, _move(game, fight, chance), dice).events:
            if isinstance(event, EncounterEnded):
                return _is_a_win(encounter, event)
    return False


def _is_a_win(encounter: Encounter | None, ended: EncounterEnded) -> bool:
    """A challenge phase has no winner. It counts if it earns the Autarch no fate points."""
    if isinstance(encounter, Challenge) and ended.won is None:
        return encounter.completed >= encounter.wanted
    return bool(ended.won)


def _move(game: Game, fight: Fight, chance: random.Random) -> Command:
    """A step that is neither side's goes by the first offer."""
    encounter = game.world.encounter
    assert encounter is not None
    tactics = tactics_of(fight.kind)
    players = {Side.STRONGHOLD: fight.stronghold, Side.AUTARCH: fight.autarch}
    for side, player in players.items():
        if player == "auto" and (command := tactics.interject(game, encounter, side, True)):
            return command
    deciding = tactics.whose(encounter)
    chosen = POLICIES[players[deciding]](game, chance) if deciding else None
    command = chosen or next(offers(game)).command
    is_answered = any(player == "auto" for side, player in players.items() if side is not deciding)
    return tactics.answer(game, encounter, command) if is_answered else command


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=KINDS)
    parser.add_argument("--fights", type=int, default=200)
    parser.add_argument("--pairs", default=PAIRS)
    parser.add_argument("--processes", type=int)
    asked = parser.parse_args()
    with ProcessPoolExecutor(asked.processes) as pool:
        for kind in asked.kinds:
            for pair in asked.pairs.split(","):
                stronghold, autarch = pair.split("/")
                fights = [Fight(kind, stronghold, autarch, seed) for seed in range(asked.fights)]
                began = time.perf_counter()
                rate = sum(pool.map(is_won, fights, chunksize=5)) / len(fights)
                error = math.sqrt(rate * (1 - rate) / len(fights))
                each = (time.perf_counter() - began) / len(fights)
                won = f"{rate:>5.0%} ± {error:<4.0%}"
                print(f"{kind:<13}{pair:<14}{won}{each * 1000:>6.0f} ms", flush=True)


if __name__ == "__main__":
    main()
