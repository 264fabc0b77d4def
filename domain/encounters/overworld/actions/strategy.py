"""Strategic actions: adding to the story of the war, for a narrative advantage."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.english import capital, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name
from warlog.domain.encounters.overworld.actions.options import (
    Citing,
    ClaimedSkill,
    HelpfulTag,
    HinderingTag,
    Reason,
    Strategist,
)
from warlog.domain.encounters.overworld.events.strategy import SetbackChanged, StrategyTried
from warlog.domain.encounters.overworld.mechanics.advantages import (
    Tie,
    gain_advantage,
    read_tie,
    require_advantage_name,
)
from warlog.domain.encounters.overworld.mechanics.claims import (
    Claim,
    allow_for_commander,
    claimable,
    find_skill,
)
from warlog.domain.encounters.overworld.mechanics.dice import rating_modifier, throw
from warlog.domain.encounters.overworld.mechanics.orders import (
    ready_controllers,
    spend_strategic_action,
)
from warlog.domain.encounters.overworld.pieces.advantages import side_affected
from warlog.domain.encounters.overworld.pieces.effects import Effect
from warlog.domain.encounters.overworld.pieces.listings import Success, defaults
from warlog.domain.encounters.overworld.pieces.sides import GM, Side
from warlog.domain.encounters.overworld.pieces.throws import Throw
from warlog.domain.encounters.overworld.pieces.units import Army, Attribute, Commander
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer, Rolling
from warlog.domain.rules.missions.encounter_command import EncounterCommand


class Strategy(
    Rolling,
    EncounterCommand[War],
    words="overworld strategy",
    example='overworld strategy "Rousing Speech" --as maren --skill influence',
):
    """Take a strategic action, to make a narrative advantage.

    A player rolls a die, an attribute, and a skill or a story tag. The GM does not roll.
    """

    open_to = Opening(
        Giver.THE_ACTORS_PLAYER,
        "name who attribute skill tag hindered_by citing reason hostile on dice",
    )

    name: Annotated[Name, Argument(Takes.TEXT, "What it is called.")]
    who: Strategist = None
    attribute: Annotated[
        Attribute | None,
        Option(Takes.VALUE, "Default: the skill's, or else the highest.", metavar="ATTRIBUTE"),
    ] = None
    skill: ClaimedSkill = None
    tag: HelpfulTag = None
    hindered_by: HinderingTag = None
    citing: Citing = None
    reason: Reason = None
    hostile: Annotated[
        bool,
        Switch("It harms an enemy's roll instead of helping one's own."),
    ] = False
    on: Annotated[str | None, Option(Takes.TARGET, "An army or a hex that it is tied to.")] = None
    gm_tag: Annotated[
        Name | None,
        Option(Takes.TEXT, "What to call a tag that the GM earns."),
    ] = None
    gm_effect: Annotated[
        Effect | None,
        Option(Takes.VALUE, "What the GM's tag does. Default: advantage.", metavar="EFFECT"),
    ] = None

    def run(self, game: Game, war: War) -> Self:
        require_advantage_name(self.name)
        controller = spend_strategic_action(war, self.who)
        if controller == GM:
            return self._succeed_for_gm(game, war)
        return self._roll_for_player(game, war, controller)

    def _succeed_for_gm(self, game: Game, war: War) -> Self:
        if not self._claim.is_empty or self.attribute or self.gm_tag:
            raise Refused("The GM's strategic actions succeed without a roll, so nothing is added.")
        effect = self._aimed(self._gm_effect(game))
        tie = read_tie(war, self.on, side_affected(Side.GM, effect))
        war.record(StrategyTried(controller=GM, name=self.name))
        gain_advantage(war, Side.GM, self.name, effect, tie=tie, fresh=True)
        return self.but(who=GM, on=tie.as_option)

    def _roll_for_player(self, game: Game, war: War, player: str) -> Self:
        tie = read_tie(war, self.on, Side.GM if self.hostile else Side.PLAYERS)
        if commander := _commander_of(war, player):
            attribute = self._attribute_rolled(commander)
            claim = allow_for_commander(commander, attribute, self._claim)
            modifiers = [
                rating_modifier(commander, attribute),
                *claim.modifiers(defaults(game.book)),
            ]
            reason = f"{possessive(commander.name)} strategy"
            roll = throw(game.dice, commander.id, modifiers, reason)
        else:
            self._require_bare_die(war, player)
            attribute = None
            claim = self._claim
            reason = f"{possessive(player.title())} strategy"
            roll = throw(game.dice, player, modifiers=[], reason=reason)

        success = _success_of(game, roll)
        tried = StrategyTried(controller=player, name=self.name, throw=roll, excuse=claim.excuse)
        if success:
            war.record(tried.but(outcome=success.name))
            self._succeed(game, war, success, tie)
        else:
            war.record(tried)
            self._fail(game, war, player)
        return self.but(who=player, attribute=attribute, on=tie.as_option, **claim.as_options())

    def _attribute_rolled(self, commander: Commander) -> Attribute:
        if self.skill and (self.tag or self.hindered_by):
            raise Refused("A strategic roll takes a skill or a story tag, not both.")
        if self.attribute:
            return self.attribute
        if self.skill:
            return commander.attribute_of(find_skill(commander, self.skill))
        return max(Attribute, key=commander.rating)

    def _require_bare_die(self, war: War, player: str) -> None:
        if self.attribute or not self._claim.is_empty:
            name = war.name_of(player)
            raise Refused(f"{name} has no commander on the map, and so rolls the bare die.")

    def _succeed(self, game: Game, war: War, success: Success, tie: Tie) -> None:
        effect = self._aimed(success.effect)
        gain_advantage(war, Side.PLAYERS, self.name, effect, uses=success.uses, tie=tie, fresh=True)
        if success.gm_tag:
            self._give_gm_a_tag(game, war)

    def _fail(self, game: Game, war: War, player: str) -> None:
        """Setbacks add up until one of the player's armies rolls."""
        if setback := defaults(game.book).setback:
            penalty = war.setbacks.get(player, 0) + setback
            war.record(SetbackChanged(player=player, penalty=penalty))
        self._give_gm_a_tag(game, war)

    def _give_gm_a_tag(self, game: Game, war: War) -> None:
        name = self.gm_tag or f"Price of {self.name}"
        gain_advantage(war, Side.GM, name, self._gm_effect(game))

    def _gm_effect(self, game: Game) -> Effect:
        return self.gm_effect or defaults(game.book).gm_tag

    def _aimed(self, effect: Effect) -> Effect:
        return effect.made_hostile() if self.hostile else effect

    @property
    def _claim(self) -> Claim:
        return Claim(self.skill, self.tag, self.hindered_by, self.citing, self.reason)

    @classmethod
    def fitting(
        cls, game: Game, war: War, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        ready = ready_controllers(war)
        if field == "who":
            return {each: capital(war.name_of(each)) for each in ready}
        if field == "on":
            return {army.id: army.name for army in war.on_map(Army)}
        who = given.get("who") or next(iter(ready), GM)
        return claimable(_commander_of(war, who), field)

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        for who in ready_controllers(war):
            strategy = cls(name="Battle Plan", who=who, skill=_best_skill(war, who))
            yield Offer(strategy, f"Make a narrative advantage as {war.name_of(who)}", asks=True)


def _commander_of(war: War, player: str) -> Commander | None:
    commanders = war.on_map(Commander, Side.PLAYERS)
    return next((each for each in commanders if each.controller == player), None)


def _success_of(game: Game, roll: Throw) -> Success | None:
    """The best that the roll reaches."""
    reached = [each for each in game.book.all(Success).values() if roll.reaches(each.lowest)]
    return max(reached, key=lambda success: success.lowest, default=None)


def _best_skill(war: War, player: str) -> str | None:
    """The skill of their commander's that belongs to the highest attribute."""
    commander = _commander_of(war, player)
    if commander is None:
        return None
    ratings = {skill: commander.rating(attribute) for skill, attribute in commander.skills}
    return max(ratings, key=lambda skill: ratings[skill], default=None)
