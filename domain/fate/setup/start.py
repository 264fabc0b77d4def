"""Opening a Fate fight."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Generic, Self

from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.english import signed
from warlog.domain.core.errors import Refused
from warlog.domain.fate.aspects import consequence_aspect
from warlog.domain.fate.checks.agenda import proceed
from warlog.domain.fate.commands import R
from warlog.domain.fate.events import FightOpened
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.party import follow_the_sheets, party_for
from warlog.domain.fate.setup.scenarios import Scenario, scenario_for
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Mission, Stakes, autarchs_bonus
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.start_encounter import Start, open_encounter, require_not_empty

DJINN_INVOKES = 2

Heroes = Annotated[
    tuple[str, ...],
    Option(Takes.HERO, "Who is in one that stands alone.", metavar="[PLAYER=]HERO", commas=True),
]


class StartFight(Start, Generic[R]):
    """A kind gives `opened` and writes `set_up`."""

    opened: ClassVar[type[FightOpened[Any]]]

    quick: Annotated[bool, Switch("Set it all up at once, with made-up sides and map.")] = False
    file: Annotated[str | None, Option(Takes.CONTENTS, "Set it up from a file.", flag="from")] = (
        None
    )
    heroes: Heroes = ()
    foes: Annotated[
        str | None, Option(Takes.VALUE, "A ready-made set of foes, such as ogres.", metavar="SET")
    ] = None

    def __class_getitem__(cls, _: Any) -> Any:
        # The parameter is for type checkers. Pydantic would build a class for each one.
        return cls

    def run(self, game: Game) -> Self:
        require_not_empty(self.file, "--from")
        with self.as_prepared(game, unless=bool(self.quick or self.file or self.foes)) as start:
            start._open(game)
        return self

    def _open(self, game: Game) -> None:
        stakes = self.stakes_for(game)
        if self.heroes and game.world.mission:
            raise Refused("The mission's party is already picked.")
        scenario = self._scenario(game, stakes)
        figures = opening_figures(game, stakes, self.heroes) | self.more_figures(game)
        open_encounter(game, self.opened(**figures, scenario=scenario.id if scenario else ""))
        referee: R = referee_of(game)
        follow_the_sheets(referee)
        self.set_up(referee, scenario)
        proceed(referee)

    def _scenario(self, game: Game, stakes: Stakes) -> Scenario | None:
        if not self.foes:
            return scenario_for(game, stakes, self.conflict)
        scenario = game.book.find(Scenario, self.foes)
        if scenario.conflict is not self.conflict:
            raise Refused(f"{scenario.name} is a set for {scenario.conflict}.")
        return scenario

    def cautions(self, game: Game) -> Iterator[str]:
        referee: R = referee_of(game)
        usual = self.usual_top_rank(referee)
        for who in referee.fight.standing(Side.AUTARCH):
            best = max(map(who.rank, Skill))
            if best > usual and not who.block:
                yield (
                    f"{who.name} has a skill at {signed(best)}, and at difficulty "
                    f"{referee.difficulty} the usual limit is {signed(usual)}."
                )

    def usual_top_rank(self, referee: R) -> int:
        """That of a foe who has no stat block."""
        return referee.difficulty

    def stakes_for(self, game: Game) -> Stakes:
        """A kind overrides this to say who attacks."""
        return self.stakes(game)

    def more_figures(self, game: Game) -> dict[str, Any]:
        """The fields that the kind adds to its opening event."""
        return {}

    def set_up(self, referee: R, scenario: Scenario | None) -> None:
        """Do as much of the set-up as the options ask for."""
        raise NotImplementedError

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field == "foes":
            sets = game.book.all(Scenario).values()
            return {each.id: each.name for each in sets if each.conflict is cls.conflict}
        if field == "heroes" and game.world.mission:
            return {}
        return super().choices(field, game, given)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        yield cls(quick=True).offered(game, f"{cls.conflict}, set up at once")
        if game.world.mission:
            yield cls().offered(game, f"{cls.conflict}, set up step by step")


def opening_figures(game: Game, stakes: Stakes, named: Sequence[str] = ()) -> dict[str, Any]:
    """The fields of the event that opens any fight."""
    mission = game.world.mission
    heroes = party_for(game, named)
    size = len([each for each in heroes if not each.purse])
    return {
        "stakes": stakes,
        "in_mission": mission is not None,
        "party": size,
        "heroes": tuple(heroes),
        "autarch_points": _autarch_points(mission, size),
        "aspects": _opening_aspects(game, heroes),
    }


def _autarch_points(mission: Mission | None, party: int) -> int:
    """One for each hero, and her bonus. A challenge phase that was not played here earns none."""
    if mission is None or mission.completed is None:
        return party
    return party + autarchs_bonus(party, mission.completed)


def _opening_aspects(game: Game, heroes: list[Character]) -> tuple[Aspect, ...]:
    """What the challenge phase left, with one for each consequence that the heroes have now."""
    mission = game.world.mission
    wounds = [(who, text) for who in heroes for _, text in who.consequences]
    unhealed = {(who.id, text) for who, text in wounds}
    left_over = mission.aspects if mission else ()
    found = {
        aspect.id: aspect
        for aspect in left_over
        if aspect.scope is not Scope.CONSEQUENCE or (aspect.on, aspect.name) in unhealed
    }
    carried = {(aspect.on, aspect.name) for aspect in found.values()}
    for who, text in wounds:
        if (who.id, text) not in carried:
            aspect = consequence_aspect(who, text, found)
            found[aspect.id] = aspect
    is_the_missions_first_fight = mission is not None and not mission.party
    if is_the_missions_first_fight and game.world.quests.host in [each.id for each in heroes]:
        return (*found.values(), _djinns_counsel())
    return tuple(found.values())


def _djinns_counsel() -> Aspect:
    return Aspect(
        id="the-djinns-counsel",
        name="The Djinn's Counsel",
        scope=Scope.MISSION,
        side=Side.STRONGHOLD,
        invokes=DJINN_INVOKES,
    )
