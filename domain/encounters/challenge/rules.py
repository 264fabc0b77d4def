"""Starting and ending the challenge phase, and what it allows."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.challenge import aspects, scenes
from warlog.domain.encounters.challenge import state as state_module
from warlog.domain.encounters.challenge.scenes import SkillRow
from warlog.domain.encounters.challenge.state import (
    EXCHANGES,
    Challenge,
    ChallengeOpened,
    ChallengeReferee,
)
from warlog.domain.fate.actions import pass_and_concede
from warlog.domain.fate.actions.bases import NewAction
from warlog.domain.fate.checks.agenda import proceed, waiting_for
from warlog.domain.fate.handlers import Handlers, Passive, Resolver
from warlog.domain.fate.legal_actions import STUNT_COMMANDS, allowed
from warlog.domain.fate.manifest import FightManifest, referee_of
from warlog.domain.fate.result import fight_result
from warlog.domain.fate.rules import SHARED_HANDLERS
from warlog.domain.fate.setup.start import Heroes, opening_figures
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Commands, Offer
from warlog.domain.rules.missions.end_encounter import conclude
from warlog.domain.rules.missions.start_encounter import Start, open_encounter


class StartChallenge(Start, words="challenge start", example="challenge start"):
    """Begin the challenge phase, which comes before a mission's conflict."""

    conflict = Conflict.SKIRMISH
    for_any_conflict = True

    heroes: Heroes = ()
    before: Annotated[
        Conflict | None, Option(Takes.CONFLICT, "Whose skills one that stands alone draws on.")
    ] = None
    quick: Annotated[bool, Switch("Changes nothing: the phase has no set-up.")] = False

    @classmethod
    def place_in_next(cls) -> int:
        return -1

    @classmethod
    def why_not_start(cls, game: Game) -> str | None:
        played = game.world.mission and game.world.mission.completed is not None
        return "The challenge phase has been played." if played else super().why_not_start(game)

    def run(self, game: Game) -> None:
        stakes = self.stakes(game)
        if game.world.mission and (self.heroes or self.before):
            raise Refused("The mission gives the party and the conflict.")
        figures = opening_figures(
            game, stakes.but(conflict=self.before or stakes.conflict), self.heroes
        )
        open_encounter(game, ChallengeOpened(**figures | {"autarch_points": figures["party"] // 2}))
        referee = referee_of(game)
        referee.begin_exchange()
        proceed(referee)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        yield cls().offered(game, "the challenge phase")


class Pass(
    pass_and_concede.Pass[ChallengeReferee], words="challenge pass", example="challenge pass"
):
    pass


class Concede(NewAction[ChallengeReferee], words="challenge concede", example="challenge concede"):
    """The party gives up, and the mission fails."""

    def run(self, referee: ChallengeReferee) -> None:
        conclude(referee.game, False, "The heroes turn back")

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        yield Offer(cls(), "The heroes give up the mission")


class EndChallenge(NewAction[ChallengeReferee], words="challenge end", example="challenge end"):
    """Pass every turn that is left, and go on to the conflict. Open scenes are dropped."""

    def run(self, referee: ChallengeReferee) -> None:
        referee.finish()

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        yield Offer(cls(), "Go straight on to the conflict")


_PLAY: Commands = (
    *(scenes.Resolve, scenes.OpenScene, scenes.Join, scenes.Leave, scenes.Complicate),
    *(aspects.MakeAspect, aspects.RemoveAspect),
    *STUNT_COMMANDS,
    Pass,
)


def allows(challenge: Challenge) -> Commands:
    return allowed(challenge, play=_PLAY, concede=Concede, end=EndChallenge)


def due(challenge: Challenge) -> str:
    names = [challenge.characters[id].name for id in (challenge.actor, *challenge.waiting) if id]
    turn = f"Exchange {challenge.exchange} of {EXCHANGES}. Still to act: {', '.join(names)}."
    return waiting_for(challenge) or turn


_HANDLERS = Handlers[ChallengeReferee](
    resolvers={
        "aspect": Resolver(aspects.resolve_aspect),
        "riddance": Resolver(aspects.resolve_riddance),
        scenes.SCENE: Resolver(scenes.resolve_scene),
    },
    specials={
        "loot": Passive(),
    },
)

MANIFEST = FightManifest(
    state=Challenge,
    events=(state_module,),
    listings=(SkillRow,),
    start=StartChallenge,
    commands=(*_PLAY, Concede, EndChallenge),
    allows=allows,
    due=due,
    wrap_up=fight_result,
    referee=ChallengeReferee,
    handlers=_HANDLERS | SHARED_HANDLERS,
)
