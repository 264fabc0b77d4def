"""Attacking, charging, and what an attacker may do afterwards."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.names import choose, spelling
from warlog.domain.encounters.battle.aiming import (
    Aim,
    aims,
    attacks,
    best_charges,
    charges,
    require_target,
    weapon_of,
)
from warlog.domain.encounters.battle.checks import Modifiers, check
from warlog.domain.encounters.battle.contest import (
    Attacked,
    defend_unasked,
    is_stopped,
    leave_open,
    settle,
    stunts_left,
)
from warlog.domain.encounters.battle.harm import roll_effects, suffer
from warlog.domain.encounters.battle.individual import Individual
from warlog.domain.encounters.battle.movement import route, walk
from warlog.domain.encounters.battle.order import Deed, Judged, standing
from warlog.domain.encounters.battle.rounds import spend_action
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.turn import Face
from warlog.domain.encounters.battle.zone import Area, Facing
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

Target = Annotated[str, Argument(Takes.TARGET, "A revealed opponent.")]
With = Annotated[str | None, Option(Takes.WEAPON, "Default: the likeliest.", flag="with")]
Ok = Annotated[bool, Switch("Settle it at once: the target parries and dodges with what it has.")]

MOST_OFFERED = 3


class Charged(Event[Battle], name="battle.charged"):
    who: str

    def apply(self, battle: Battle) -> None:
        battle.roster[self.who].guard = False


class StuntTriggered(Event[Battle], name="battle.stunt-triggered"):
    who: str
    against: str
    stunt: str
    note: str = ""

    def apply(self, battle: Battle) -> None:
        battle.fight.stunts_used.append(self.stunt)


class Strike(
    Deed, Judged, words="battle attack", example="battle attack garrick --with sword --dice 3,3,4"
):
    """Action: attack with one weapon. An attack that is not legal costs nothing."""

    target: Target
    weapon: With = None
    ok: Ok = False

    def do(self, game: Game, battle: Battle, who: Individual) -> Self:
        area, target = standing(who), require_target(battle, who, self.target)
        spend_action(battle)
        aim = _pick(who, aims(battle, who, area, who.facing, target), self.weapon)
        if aim.why_not:
            assert target.area is not None
            turn = battle.turn.snap and aim.view.behind
            raise Refused(
                aim.why_not, instead=Face(facing=area.toward(target.area)) if turn else None
            )
        _strike(game, battle, aim, self.given, at_once=self.ok)
        return self.but(target=target.id, weapon=aim.weapon.id)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        if battle.turn.action and who.area:
            for aim in attacks(battle, who, who.area, who.facing)[:MOST_OFFERED]:
                offered = cls(target=aim.target.id, weapon=aim.weapon.id)
                yield Offer(offered, f"Action: attack {aim.target.name} with {aim.weapon.name}")


class Charge(
    Deed, Judged, words="battle charge", example="battle charge garrick --to e6 --dice 2,3,4"
):
    """Action: lose the guard, move up to speed steps, and make a reach attack with a penalty."""

    target: Target
    to: Annotated[
        tuple[Area, ...],
        Option(Takes.TILE, "Where to end, after any on the way. Default: the best."),
    ] = ()
    facing: Annotated[Facing | None, Option(Takes.FACING, "Default: toward the target.")] = None
    weapon: With = None
    ok: Ok = False

    def do(self, game: Game, battle: Battle, who: Individual) -> Self:
        start, target = standing(who), require_target(battle, who, self.target)
        spend_action(battle)
        if self.weapon and weapon_of(who, self.weapon).range:
            raise Refused("A charge ends in a reach attack, and that weapon is ranged.")
        stops = self.to or (self._best_end(battle, who, start, target),)
        path, end = route(battle, who, start, stops, who.profile.speed), stops[-1]
        assert target.area is not None
        facing = self.facing or (who.facing if end == target.area else end.toward(target.area))
        reaching = [each for each in aims(battle, who, end, facing, target) if each.weapon.reach]
        aim = _pick(who, reaching, self.weapon)
        if aim.why_not:
            raise Refused(aim.why_not)
        battle.record(Charged(who=who.id))
        walk(battle, who, path, facing)
        _strike(game, battle, aim, self.given.penalty("charging"), at_once=self.ok)
        return self.but(target=target.id, to=stops, facing=facing, weapon=aim.weapon.id)

    def _best_end(self, battle: Battle, who: Individual, start: Area, target: Individual) -> Area:
        wanted = weapon_of(who, self.weapon) if self.weapon else None
        ends = [aim for aim in charges(battle, who, start, target) if wanted in (None, aim.weapon)]
        if not ends:
            steps = counted(who.profile.speed, "step")
            raise Refused(f"{who.name} cannot get within reach of {target.name} in {steps}.")
        return ends[0].area

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        if battle.turn.action and who.area:
            for aim in best_charges(battle, who, who.area)[:MOST_OFFERED]:
                yield Offer(cls(target=aim.target.id), f"Action: charge {aim.target.name}")


class Press(
    Deed, words="battle press", example='battle press --dice "ysolde=1,1,1,1 garrick=1,1,1,4"'
):
    """Go through with an attack that has been countered, and be struck in return."""

    def do(self, game: Game, battle: Battle, who: Individual) -> None:
        settle(battle, game.dice)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        gain = "though the attack is stopped" if is_stopped(battle) else "to land the attack"
        yield Offer(cls(), f"Take the counter, {gain}")


class Relent(Deed, words="battle relent", example="battle relent"):
    """Call off an attack that has been countered. Neither blow lands."""

    def do(self, game: Game, battle: Battle, who: Individual) -> None:
        settle(battle, game.dice, called_off=True)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "Call the attack off")


class Trigger(Deed, words="battle stunt", example="battle stunt loose-rocks --dice 1,1"):
    """After a triumph, turn one of the fight's stunts on the other party."""

    stunt: Annotated[str, Argument(Takes.NAME, "A stunt that has not been used.")]

    @classmethod
    def doer(cls, battle: Battle) -> Individual:
        return battle.roster[battle.fight.openings[0].who]

    def do(self, game: Game, battle: Battle, who: Individual) -> Self:
        left = {each.name: each for each in stunts_left(battle)}
        stunt = left[choose(self.stunt, left, "unused stunt")]
        victim, note = battle.roster[battle.fight.openings[0].against], stunt.note or ""
        battle.record(StuntTriggered(who=who.id, against=victim.id, stunt=stunt.name, note=note))
        if stunt.dice:
            suffer(battle, game.dice, roll_effects(game.dice, who, stunt, victim))
        leave_open(battle, battle.fight.openings[1:])
        return self.but(stunt=spelling(stunt.name))

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        for stunt in stunts_left(battle):
            yield Offer(cls(stunt=spelling(stunt.name)), f"Make use of {stunt.name}")


def _pick(who: Individual, among: list[Aim], weapon: str | None) -> Aim:
    """The weapon named, or the likeliest. If none will do, the longest, whose refusal says most."""
    if weapon:
        return next(aim for aim in among if aim.weapon == weapon_of(who, weapon))
    legal = [aim for aim in among if not aim.why_not]
    longest = max(among, key=lambda aim: aim.weapon.furthest)
    return max(legal, key=lambda aim: aim.promise, default=longest)


def _strike(game: Game, battle: Battle, aim: Aim, given: Modifiers, *, at_once: bool) -> None:
    surprise = battle.turn.surprise
    made = check(game.dice, aim.attacker, aim.weapon.score, aim.modifiers(given, surprise=surprise))
    battle.record(Attacked(attack=aim.attack(surprise=surprise), check=made))
    if made.success and at_once:
        defend_unasked(battle, game.dice)
