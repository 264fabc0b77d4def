"""One army against another: the opposed roll, and what follows from it."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.values import Text, Value
from warlog.domain.encounters.overworld import leadership
from warlog.domain.encounters.overworld.advantages import declared, spend, suffer_setback, worth
from warlog.domain.encounters.overworld.capture import end_if_routed, seize
from warlog.domain.encounters.overworld.damage import wound
from warlog.domain.encounters.overworld.figures import defaults
from warlog.domain.encounters.overworld.leadership import Claim
from warlog.domain.encounters.overworld.occupation import OpeningChanged
from warlog.domain.encounters.overworld.rolling import Modifier, Throw, footing, throw
from warlog.domain.encounters.overworld.rounds import ready, require_ready, spend_action
from warlog.domain.encounters.overworld.state import Advantage, Opening, War
from warlog.domain.encounters.overworld.units import Army, Attache, Rider, Stance
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.manifest import running

_ATTACKS_OFFERED = 4


class Effort(Value):
    """One army's half of a fight."""

    throw: Throw
    leader: str = ""
    """Who led it in person."""
    excuse: str = ""


class Attacked(Event[War], name="overworld.attacked"):
    attack: Effort
    defence: Effort
    distance: int = 1
    loser: str = ""
    damage: int = 0


class Attack(
    Rolling, GameCommand, words="overworld attack", example="overworld attack riders --as pikes"
):
    """Attack an enemy army in range. The lower roll takes damage, whichever army made it.

    Skills and story tags need a commander who leads in person. Narrative advantages and
    attachés apply from afar too.
    """

    target: Annotated[str, Argument(Takes.TARGET, "The enemy army, by name or hex.")]
    army: Annotated[
        str | None, Option(Takes.WHO, "By name or hex. Default: the only one that can.", flag="as")
    ] = None
    skill: leadership.Skill = None
    tag: leadership.Tag = None
    hindered_by: leadership.HinderedBy = None
    citing: leadership.Citing = None
    reason: leadership.Reason = None
    use: Annotated[
        tuple[str, ...], Option(Takes.NAME, "A narrative advantage that either side spends.")
    ] = ()
    defend_skill: Annotated[str | None, Option(Takes.NAME, "The defender's --skill.")] = None
    defend_tag: Annotated[str | None, Option(Takes.TEXT, "The defender's --tag.")] = None
    defend_hindered_by: Annotated[
        str | None, Option(Takes.TEXT, "The defender's --hindered-by.")
    ] = None
    defend_citing: Annotated[str | None, Option(Takes.NAME, "The defender's --citing.")] = None
    defend_reason: Annotated[Text | None, Option(Takes.TEXT, "The defender's --reason.")] = None

    def run(self, game: Game) -> "Attack":
        war = running(game, War)
        target = war.find(self.target, Army)
        army = self._attacker(war, target)
        ours = self._claim("").for_army(war, army)
        theirs = self._claim("defend_").for_army(war, target, "--defend-")
        used = declared(war, self.use, army, target)
        spend_action(war, army)
        attack = _effort(game, war, army, Stance.ATTACK, ours, used)
        defence = _effort(game, war, target, Stance.DEFENCE, theirs, used)
        _resolve(game, war, attack, defence)
        for advantage in used:
            spend(war, advantage)
        end_if_routed(game, war)
        claims = ours.as_options() | theirs.as_options("defend_")
        return self.but(target=target.id, army=army.id, use=tuple(a.id for a in used), **claims)

    def _claim(self, prefix: str) -> Claim:
        return Claim(*(getattr(self, prefix + name) for name in Claim._fields))

    def _attacker(self, war: War, target: Army) -> Army:
        army = war.find(self.army, Army) if self.army else None
        if army:
            require_ready(war, army)
        if target.side is war.side:
            raise Refused(f"{target.name} fight for {war.side.label}, whose turn it is.")
        army = army or self._only_one_able(war, target)
        away, range = war.map.distance(army.hex, target.hex), war.range(army)
        if away > range:
            raise Refused(
                f"{target.name} are {counted(away, 'hex', 'hexes')} away, "
                f"and {army.name} have a range of {range}."
            )
        return army

    def _only_one_able(self, war: War, target: Army) -> Army:
        able = [army for army in ready(war, Army) if target in war.targets(army)]
        if not able:
            raise Refused(f"No army that is ready has {target.name} in range.")
        if len(able) > 1:
            raise Refused(
                f"Say who attacks {target.name}: {either(army.id for army in able)}.",
                instead=self.but(army=able[0].id),
            )
        return able[0]

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        war = running(game, War)
        fights = [(army, target) for army in ready(war, Army) for target in war.targets(army)]
        fights.sort(key=lambda fight: fight[1].value - fight[0].value)
        for army, target in fights[:_ATTACKS_OFFERED]:
            leader = war.leader(army)
            plain = cls(
                target=target.id,
                army=army.id,
                skill=_fitting_skill(war, army),
                defend_skill=_fitting_skill(war, target),
            )
            odds = " against ".join(f"{a.attribute.label} {a.value}" for a in (army, target))
            yield Offer(plain, f"{odds}, {'in person' if leader else 'from afar'}")
            tag = leader.tags[0] if leader and leader.tags else None
            own = (each for each in war.advantages.values() if each.side is army.side)
            use = tuple(each.id for each in own if each.fits(army) or each.fits(target))[:1]
            if tag or use:
                yield Offer(plain.but(tag=tag, use=use), "The same, with more behind it")


def _fitting_skill(war: War, army: Army) -> str | None:
    leader = war.leader(army)
    return next(iter(leader.skills_of(army.attribute)), None) if leader else None


def _effort(
    game: Game, war: War, army: Army, stance: Stance, claim: Claim, used: list[Advantage]
) -> Effort:
    modifiers = [
        Modifier(source=army.attribute.label, bonus=army.value),
        *claim.modifiers(defaults(game.book)),
        *(worth(advantage) for advantage in used if advantage.fits(army)),
        *_counsel(war, army, stance),
        *suffer_setback(war, army),
        *footing(war, army),
    ]
    leader, roll = war.leader(army), throw(game.dice, army.id, modifiers)
    return Effort(throw=roll, leader=leader.id if leader else "", excuse=claim.excuse)


def _counsel(war: War, army: Army, stance: Stance) -> Iterator[Modifier]:
    for attache in war.aboard(army, Attache):
        ability = attache.ability
        if ability.only in (None, stance) and (ability.bonus or ability.advantage):
            yield Modifier(source=attache.name, bonus=ability.bonus, edge=int(ability.advantage))


def _resolve(game: Game, war: War, attack: Effort, defence: Effort) -> None:
    army, target = (war.unit(each.throw.who, Army) for each in (attack, defence))
    fight = Attacked(
        attack=attack, defence=defence, distance=war.map.distance(army.hex, target.hex)
    )
    if attack.throw.total == defence.throw.total:
        war.record(fight)
        return
    winner, loser = (army, target) if attack.throw.beats(defence.throw) else (target, army)
    damage, riders = defaults(game.book).damage, war.aboard(loser, Rider)
    war.record(fight.but(loser=loser.id, damage=damage))
    if wound(war, loser, damage):
        seize(war, winner, riders)
        if loser is target:
            war.record(OpeningChanged(opening=Opening(army=army.id, hex=target.hex)))
