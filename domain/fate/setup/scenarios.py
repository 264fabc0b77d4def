"""The opposition that the game comes with: a mission's named foes, or a faction's leaders."""

from collections.abc import Iterator

from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Value
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.foes import Foe, bring_in
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH, StatBlock, Tier
from warlog.domain.model.fate.terms import Conflict, Skill
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Stakes

_CHIEF_SKILLS = {
    Conflict.SKIRMISH: (Skill.FIGHTING, Skill.MARKSMANSHIP),
    Conflict.INFILTRATION: (Skill.WITS,),
    Conflict.DIPLOMACY: (Skill.RAPPORT, Skill.SOCIETY),
    Conflict.WARFARE: (Skill.COMMAND, Skill.TACTICS),
}


class Role(Value):
    foe: str
    per_hero: bool = False
    mirrors: bool = False
    """Whether each one copies a hero's skills."""
    from_heroes: Amount = 0
    """It comes only against a party of at least this size."""


class Scenario(Listing, section="scenarios", noun="set of foes"):
    """Its id is that of the region, quest or mission type that it belongs to, if any."""

    conflict: Conflict
    cast: tuple[Role, ...]
    scales: bool = False
    """Whether its skills shift until the top one equals the difficulty."""
    decisive: str = ""
    """The foe whose fall ends the fight."""
    returns_as: str = ""
    """What the first of the cast comes back as, when taken out by physical stress."""
    obstacle: str = ""
    """What four of its zones hold."""
    unhindered: str = ""
    """The foe that its obstacles do not slow."""
    vortices: bool = False
    army: Tally = Tally()
    """The units that its cast leads in warfare."""
    holder: str = ""
    """The foe who begins on the strategic zone."""
    gauntlet: Amount = 0
    """The length of a strip that the heroes must cross, in place of the usual battlefield."""
    guards: tuple[str, ...] = ()
    """The stat blocks that its guards are drawn from, in turn."""

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        named = [*(each.foe for each in self.cast), self.decisive, self.returns_as, *self.guards]
        unknown = (foe for foe in named if foe and foe not in book.all(StatBlock))
        yield from (f"cast: there is no foe {foe!r}" for foe in unknown)


def scenario_for(game: Game, stakes: Stakes, conflict: Conflict) -> Scenario | None:
    mission = game.world.mission
    key = "" if stakes.enemy else stakes.region
    if mission:
        plan = mission.brief.plan
        keys = {
            MissionType.CONQUEST: key,
            MissionType.QUEST: plan.target,
            MissionType.FINALE: plan.type,
        }
        key = keys.get(plan.type, "")
    scenario = game.book.all(Scenario).get(key)
    return scenario if scenario and scenario.conflict is conflict else None


def scenario_of(referee: Referee) -> Scenario | None:
    return referee.game.book.all(Scenario).get(referee.fight.scenario)


def bring_cast(referee: Referee, scenario: Scenario) -> list[Character]:
    """Those who were slain in an earlier attempt stay dead."""
    fight, blocks = referee.fight, referee.game.book.all(StatBlock)
    top = max((rank for each in scenario.cast for _, rank in blocks[each.foe].skills), default=0)
    entered: list[Character] = []
    for each in scenario.cast:
        block = blocks[each.foe]
        if fight.party < each.from_heroes or block.id in referee.game.world.quests.slain:
            continue
        own_top = max((rank for _, rank in block.skills), default=0)
        cap = max(0, own_top + referee.difficulty - top) if scenario.scales else None
        foes = [Foe(name=block.id, count=fight.party if each.per_hero else 1, cap=cap)]
        if each.mirrors:
            heroes = [c for c in fight.characters.values() if c.ours and not c.purse]
            mirror = Foe(name=block.name, tier=block.tier, stunts=block.stunts, as_given=True)
            foes = [mirror.but(skills=hero.skills or Tally.parse("fighting=0")) for hero in heroes]
        entered += [who for foe in foes for who in bring_in(referee, foe)]
    return entered


def leaders_for(referee: Referee, faction: str, conflict: Conflict) -> list[StatBlock]:
    """Its living leaders: first those who never miss such a conflict, then the best suited."""
    held = referee.game.world.factions.get(faction)
    blocks = [
        block
        for block in referee.game.book.all(StatBlock).values()
        if held and block.faction == faction and block.id not in (*held.dead_leaders, THE_AUTARCH)
    ]

    def fitness(block: StatBlock) -> tuple[bool, int]:
        return conflict in block.always_in, sum(block.skills[s] for s in _CHIEF_SKILLS[conflict])

    return sorted(blocks, key=fitness, reverse=True)


def slain_for_good(referee: Referee) -> list[str]:
    """A mission's own named monsters who were taken out. Faction leaders survive."""
    scenario, blocks = scenario_of(referee), referee.game.book.all(StatBlock)
    if scenario is None or scenario.scales:
        return []
    unique = {each.foe for each in scenario.cast if not each.per_hero}
    fallen = [who for who in referee.fight.fallen if who.tier is not Tier.MINION]
    if any(who.block == scenario.returns_as for who in referee.fight.standing() if who.block):
        unique.discard(scenario.cast[0].foe)  # It lives on in its other shape.
    return [who.block for who in fallen if who.block in unique and not blocks[who.block].faction]
