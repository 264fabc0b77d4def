"""Ordering an attack: who fights, and what each side declares."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import slug
from warlog.domain.core.values import Text
from warlog.domain.encounters.overworld.actions.options import (
    Citing,
    ClaimedSkill,
    HelpfulTag,
    HinderingTag,
    Reason,
)
from warlog.domain.encounters.overworld.events.strategy import AdvantageSpent
from warlog.domain.encounters.overworld.mechanics.advantages import find_advantage
from warlog.domain.encounters.overworld.mechanics.claims import (
    Claim,
    allow_by_ruling,
    allow_for_army,
    claimable,
    fitting_skill,
)
from warlog.domain.encounters.overworld.mechanics.combat import resolve_attack, roll_for_army
from warlog.domain.encounters.overworld.mechanics.orders import (
    ready_units,
    require_ready,
    spend_action,
)
from warlog.domain.encounters.overworld.pieces.advantages import Advantage
from warlog.domain.encounters.overworld.pieces.units import Army, Attribute, Stance
from warlog.domain.encounters.overworld.referee import end_if_routed
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.campaign.rulings import give_reason
from warlog.domain.rules.commands import Offer, Rolling
from warlog.domain.rules.missions.encounter_command import EncounterCommand

_ATTACKS_OFFERED = 4


class Attack(
    Rolling,
    EncounterCommand[War],
    words="overworld attack",
    example="overworld attack riders --as pikes",
):
    """Attack an enemy army in range. The lower roll takes damage, whichever army made it.

    Skills and story tags need a commander who leads in person. Narrative advantages and
    attachés apply from afar too. With --why it is a ruling: range is set aside, and either army may
    roll any attribute, with any skill and story tag.
    """

    open_to = Opening(
        Giver.THE_ACTORS_PLAYER, "target army skill tag hindered_by citing reason use dice"
    )

    target: Annotated[str, Argument(Takes.TARGET, "The enemy army, by name or hex.")]
    army: Annotated[
        str | None, Option(Takes.WHO, "By name or hex. Default: the only one that can.", flag="as")
    ] = None
    skill: ClaimedSkill = None
    tag: HelpfulTag = None
    hindered_by: HinderingTag = None
    citing: Citing = None
    reason: Reason = None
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
    attribute: Annotated[
        Attribute | None,
        Option(Takes.VALUE, "With --why, another than the army's own.", metavar="ATTRIBUTE"),
    ] = None
    defend: Annotated[
        str | None, Option(Takes.NAME, "With --why, the defender's attribute or skill.")
    ] = None
    why: Annotated[
        Text | None, Option(Takes.TEXT, "It makes the attack a ruling. Players never see it.")
    ] = None

    def run(self, game: Game, war: War) -> Self:
        if (self.attribute or self.defend) and not self.why:
            raise Refused("--attribute and --defend are the table's ruling, and need --why.")
        target = war.find(self.target, Army)
        army = self._attacker(war, target)
        attack_claim = self._allow(war, army, self._attack_claim, "--")
        defence_claim = self._allow(war, target, self._defence_claim, "--defend-")
        used = self._advantages(war, army, target)

        give_reason(game.campaign, self.why)
        spend_action(war, army)
        attack = roll_for_army(game, war, army, Stance.ATTACK, attack_claim, used, self.attribute)
        defence = roll_for_army(
            game, war, target, Stance.DEFENCE, defence_claim, used, self._defence_attribute
        )
        resolve_attack(game, war, attack, defence)
        for each in used:
            war.record(AdvantageSpent(advantage=each.id, name=each.name, left=each.uses - 1))
        end_if_routed(game, war)

        return self.but(
            target=target.id,
            army=army.id,
            defend=self._defence_attribute,
            use=tuple(each.id for each in used),
            **attack_claim.as_options(),
            **defence_claim.as_options("defend_"),
        )

    @property
    def _attack_claim(self) -> Claim:
        return Claim(self.skill, self.tag, self.hindered_by, self.citing, self.reason)

    @property
    def _defence_attribute(self) -> Attribute | None:
        """None unless `--defend` is the whole name of one."""
        return next((each for each in Attribute if each == slug(self.defend or "")), None)

    @property
    def _defence_claim(self) -> Claim:
        ruled_skill = None if self._defence_attribute else self.defend
        if ruled_skill and self.defend_skill:
            raise Refused("One skill applies to a roll. Give --defend or --defend-skill.")
        return Claim(
            ruled_skill or self.defend_skill,
            self.defend_tag,
            self.defend_hindered_by,
            self.defend_citing,
            self.defend_reason,
        )

    def _allow(self, war: War, army: Army, claim: Claim, flag: str) -> Claim:
        """A claim that cites a class or kit is judged by the rules, even in a ruling."""
        if self.why and not (claim.citing or claim.reason):
            return allow_by_ruling(war, army, claim)
        return allow_for_army(war, army, claim, flag=flag)

    def _attacker(self, war: War, target: Army) -> Army:
        if not self.army:
            _require_enemy(war, target)
            return self._only_one_able(war, target)
        army = war.find(self.army, Army)
        require_ready(war, army)
        _require_enemy(war, target)
        if not self.why:
            _require_in_range(war, army, target)
        return army

    def _only_one_able(self, war: War, target: Army) -> Army:
        ready = ready_units(war, Army)
        able = [army for army in ready if target in war.targets(army)]
        if self.why and not able:
            able = ready
        if not able:
            raise Refused(f"No army that is ready has {target.name} in range.")
        if len(able) > 1:
            raise Refused(
                f"Say who attacks {target.name}: {either(army.id for army in able)}.",
                instead=self.but(army=able[0].id),
            )
        return able[0]

    def _advantages(self, war: War, army: Army, target: Army) -> list[Advantage]:
        """Each that is named must fit the roll of one of the two armies."""
        used = [find_advantage(war, typed) for typed in self.use]
        for advantage in used:
            if used.count(advantage) > 1:
                raise Refused(f"{advantage.name} can be used only once on a roll.")
            if not _reaches_fight(advantage, army, target):
                tie = war.units[advantage.army].name if advantage.army else advantage.hex
                raise Refused(f"{advantage.name} is tied to {tie}, and does not reach this fight.")
        return used

    @classmethod
    def between(cls, war: War, army: Army, target: Army) -> Self:
        """Each leader adds a skill, if they have one that fits."""
        return cls(
            target=target.id,
            army=army.id,
            skill=fitting_skill(war, army),
            defend_skill=fitting_skill(war, target),
        )

    @classmethod
    def fitting(
        cls, game: Game, war: War, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        match field:
            case "army":
                return {each.id: each.name for each in ready_units(war, Army)}
            case "target":
                return {each.id: each.name for each in war.on_map(Army, war.side.other)}
            case "use":
                return {id: each.name for id, each in war.advantages.items()}
        whose = "target" if field.startswith("defend_") else "army"
        army = war.units.get(str(given.get(whose)))
        leader = war.leader(army) if isinstance(army, Army) and army.at else None
        return claimable(leader, field.removeprefix("defend_"))

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        for army, target in _best_fights(war)[:_ATTACKS_OFFERED]:
            attack = cls.between(war, army, target)
            leader = war.leader(army)
            how = "in person" if leader else "from afar"
            yield Offer(attack, f"{army.strength} against {target.strength}, {how}")

            tag = leader.tags[0] if leader and leader.tags else None
            use = _own_advantages(war, army, target)[:1]
            if tag or use:
                yield Offer(
                    attack.but(tag=tag, use=use), "The same, with more behind it", asks=True
                )


def _require_enemy(war: War, target: Army) -> None:
    if target.side is war.side:
        raise Refused(f"{target.name} fight for {war.side.label}, whose turn it is.")


def _require_in_range(war: War, army: Army, target: Army) -> None:
    away = war.map.distance(army.hex, target.hex)
    reach = war.range(army)
    if away > reach:
        hexes = counted(away, "hex", "hexes")
        raise Refused(
            f"{target.name} are {hexes} away, and {army.name} have a range of {reach}. "
            "The table can set that aside with --why."
        )


def _reaches_fight(advantage: Advantage, army: Army, target: Army) -> bool:
    return advantage.fits(army) or advantage.fits(target)


def _best_fights(war: War) -> list[tuple[Army, Army]]:
    """Each ready army with each of its targets, the greatest lead in value first."""

    def lead(fight: tuple[Army, Army]) -> int:
        army, target = fight
        return army.value - target.value

    fights = [(army, target) for army in ready_units(war, Army) for target in war.targets(army)]
    return sorted(fights, key=lead, reverse=True)


def _own_advantages(war: War, army: Army, target: Army) -> tuple[str, ...]:
    """The ids of those that the attacker's side could spend on this fight."""
    own = [each for each in war.advantages.values() if each.side is army.side]
    return tuple(each.id for each in own if _reaches_fight(each, army, target))
