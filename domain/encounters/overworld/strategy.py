"""Strategic actions: adding to the story of the war, for a narrative advantage."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.names import match, new_id
from warlog.domain.core.values import Name, Text
from warlog.domain.encounters.overworld import leadership
from warlog.domain.encounters.overworld.advantages import SetbackChanged, gain, read_tie
from warlog.domain.encounters.overworld.effects import Effect
from warlog.domain.encounters.overworld.figures import defaults, success_at
from warlog.domain.encounters.overworld.leadership import Claim
from warlog.domain.encounters.overworld.rolling import Modifier, Throw, throw
from warlog.domain.encounters.overworld.rounds import OrderGiven, why_not_ordering
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import GM, Attribute, Commander, Side
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.manifest import running

Strategist = Annotated[
    str | None,
    Option(Takes.PLAYER, "A player or their commander. Default: the next to act.", flag="as"),
]


class StrategyTried(Event[War], name="overworld.strategy-tried"):
    controller: str
    name: str
    throw: Throw | None = None
    """None for the GM, who does not roll."""
    outcome: str = ""
    """The name of the success. A failure has none."""
    excuse: str = ""


class CouncilHeld(Event[War], name="overworld.council-held"):
    controller: str
    note: str


def strategists(war: War) -> list[str]:
    return [each for each in war.controllers(war.side) if not why_not_ordering(war, each)]


def _take_action(war: War, typed: str | None) -> str:
    """Spend a strategic action, and say whose it was."""
    if typed:
        commanders = war.every(Commander)
        spellings = [
            *war.players.items(),
            (GM, "GM"),
            *((c.controller, c.name) for c in commanders),
        ]
        controller = match(typed, spellings, "player")
    else:
        controller = (strategists(war) or war.controllers(war.side))[0]
    if reason := why_not_ordering(war, controller):
        raise Refused(reason)
    war.record(OrderGiven(controller=controller))
    return controller


def _commander_of(war: War, player: str) -> Commander | None:
    return next((each for each in war.on_map(Commander) if each.controller == player), None)


def _best_skill(commander: Commander) -> str | None:
    skills = dict(commander.skills)
    return max(skills, key=lambda skill: commander.rating(skills[skill]), default=None)


class Strategy(
    Rolling,
    GameCommand,
    words="overworld strategy",
    example='overworld strategy "Rousing Speech" --as maren --skill influence',
):
    """Take a strategic action, to make a narrative advantage.

    A player rolls a die, an attribute, and a skill or a story tag. The GM does not roll.
    """

    name: Annotated[Name, Argument(Takes.TEXT, "What it is called.")]
    who: Strategist = None
    attribute: Annotated[
        Attribute | None,
        Option(Takes.VALUE, "Default: the skill's, or else the highest.", metavar="ATTRIBUTE"),
    ] = None
    skill: leadership.Skill = None
    tag: leadership.Tag = None
    hindered_by: leadership.HinderedBy = None
    citing: leadership.Citing = None
    reason: leadership.Reason = None
    hostile: Annotated[bool, Switch("It harms an enemy's roll instead of helping one's own.")] = (
        False
    )
    on: Annotated[str | None, Option(Takes.TARGET, "An army or a hex that it is tied to.")] = None
    gm_tag: Annotated[Name | None, Option(Takes.TEXT, "What to call a tag that the GM earns.")] = (
        None
    )
    gm_effect: Annotated[
        Effect | None,
        Option(Takes.VALUE, "What the GM's tag does. Default: advantage.", metavar="EFFECT"),
    ] = None

    def run(self, game: Game) -> "Strategy":
        war = running(game, War)
        new_id(self.name)
        controller = _take_action(war, self.who)
        resolved = self._decree(game, war) if controller == GM else self._try(game, war, controller)
        return resolved.but(who=controller)

    @property
    def _claim(self) -> Claim:
        return Claim(self.skill, self.tag, self.hindered_by, self.citing, self.reason)

    def _aimed(self, effect: Effect) -> Effect:
        return effect.turned_on_the_enemy() if self.hostile else effect

    def _decree(self, game: Game, war: War) -> "Strategy":
        if any(self._claim) or self.attribute or self.gm_tag:
            raise Refused("The GM's strategic actions succeed without a roll, so nothing is added.")
        effect = self._aimed(self.gm_effect or defaults(game.book).gm_tag)
        tie = read_tie(war, self.on, Side.PLAYERS if effect.hostile else Side.GM)
        war.record(StrategyTried(controller=GM, name=self.name))
        gain(war, Side.GM, self.name, effect, tie=tie, fresh=True)
        return self.but(on=tie and str(tie))

    def _try(self, game: Game, war: War, player: str) -> "Strategy":
        figures, commander = defaults(game.book), _commander_of(war, player)
        tie = read_tie(war, self.on, Side.GM if self.hostile else Side.PLAYERS)
        attribute, claim = self._declared(war, player, commander)
        modifiers = claim.modifiers(figures)
        if commander and attribute:
            modifiers.insert(0, Modifier(source=attribute.label, bonus=commander.rating(attribute)))
        roll = throw(game.dice, commander.id if commander else player, modifiers)
        success = success_at(roll.total, game.book)
        tried = StrategyTried(controller=player, name=self.name, throw=roll, excuse=claim.excuse)
        war.record(tried.but(outcome=success.name) if success else tried)
        if success:
            effect = self._aimed(success.effect)
            gain(war, Side.PLAYERS, self.name, effect, uses=success.uses, tie=tie, fresh=True)
        elif figures.setback:
            penalty = war.setbacks.get(player, 0) + figures.setback
            war.record(SetbackChanged(player=player, penalty=penalty))
        if not success or success.gm_tag:
            name = self.gm_tag or f"Price of {self.name}"
            gain(war, Side.GM, name, self.gm_effect or figures.gm_tag)
        return self.but(attribute=attribute, on=tie and str(tie), **claim.as_options())

    def _declared(
        self, war: War, player: str, commander: Commander | None
    ) -> tuple[Attribute | None, Claim]:
        claim = self._claim
        if commander is None:
            if any(claim) or self.attribute:
                name = war.name_of(player)
                raise Refused(f"{name} has no commander on the map, and so rolls the bare die.")
            return None, claim
        if claim.skill and (claim.tag or claim.hindered_by):
            raise Refused("A strategic roll takes a skill or a story tag, not both.")
        attribute = (
            self.attribute
            or (leadership.attribute_of(commander, claim.skill) if claim.skill else None)
            or max(Attribute, key=commander.rating)
        )
        return attribute, claim.for_commander(commander, attribute)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        war = running(game, War)
        for who in strategists(war):
            commander = None if who == GM else _commander_of(war, who)
            skill = _best_skill(commander) if commander else None
            plan = cls(name="Battle Plan", who=who, skill=skill)
            yield Offer(plan, f"Make a narrative advantage as {war.name_of(who)}")


class Council(
    GameCommand, words="overworld council", example='overworld council "The lords agree to hold"'
):
    """Spend a strategic action on a war council. Nothing is rolled."""

    note: Annotated[Text, Argument(Takes.TEXT, "What came of it.")]
    who: Strategist = None

    def run(self, game: Game) -> "Council":
        war = running(game, War)
        controller = _take_action(war, self.who)
        war.record(CouncilHeld(controller=controller, note=self.note))
        return self.but(who=controller)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for who in strategists(running(game, War))[:1]:
            yield Offer(cls(note="The captains confer.", who=who), "Call a war council")
