"""The opposition that the game comes with: a mission's named foes, or a faction's leaders."""

from collections.abc import Iterator

from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Name, Value
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.foes import Foe, bring_in, top_rank
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH, StatBlock, Tier
from warlog.domain.model.fate.terms import Conflict, Skill
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Stakes
from warlog.domain.rules.campaign.powers import powers_are_on

_CHIEF_SKILLS = {
    Conflict.SKIRMISH: (Skill.FIGHTING, Skill.MARKSMANSHIP),
    Conflict.INFILTRATION: (Skill.WITS,),
    Conflict.DIPLOMACY: (Skill.RAPPORT, Skill.SOCIETY),
    Conflict.WARFARE: (Skill.COMMAND, Skill.TACTICS),
}


class CastMember(Value):
    """One part in a scenario's cast."""

    foe: str
    per_hero: bool = False
    mirrors: bool = False
    """Whether each one copies a hero's skills."""
    from_heroes: Amount = 0
    """It comes only against a party of at least this size."""


class Scenario(Listing, section="scenarios", noun="set of foes"):
    """Its id is that of the region, quest or mission type that it belongs to, if any."""

    conflict: Conflict
    cast: tuple[CastMember, ...]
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
    aspects: tuple[Name, ...] = ()
    """Those of its people as a whole, which can be invoked in talks with them."""

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        named = [*(each.foe for each in self.cast), self.decisive, self.returns_as, *self.guards]
        unknown = (foe for foe in named if foe and foe not in book.all(StatBlock))
        yield from (f"cast: there is no foe {foe!r}" for foe in unknown)


def scenario_for(game: Game, stakes: Stakes, conflict: Conflict) -> Scenario | None:
    """The named foes of a mission or of a region that no faction defends, if they fight so."""
    scenario = game.book.all(Scenario).get(_scenario_id(game, stakes))
    return scenario if scenario and scenario.conflict is conflict else None


def _scenario_id(game: Game, stakes: Stakes) -> str:
    plan = game.world.mission.brief.plan if game.world.mission else None
    if plan is None or plan.type is MissionType.CONQUEST:
        return "" if stakes.enemy else stakes.region
    if plan.type is MissionType.QUEST:
        return plan.target
    if plan.type is MissionType.FINALE:
        return plan.type
    return ""


def scenario_of(referee: Referee) -> Scenario | None:
    """The one that the fight was set up from."""
    return referee.game.book.all(Scenario).get(referee.fight.scenario)


def bring_cast(referee: Referee, scenario: Scenario) -> list[Character]:
    """Enter a scenario's foes. Those who were slain in an earlier attempt stay dead."""
    slain = referee.game.world.quests.slain
    entered: list[Character] = []
    for member in scenario.cast:
        if referee.fight.party >= member.from_heroes and member.foe not in slain:
            for foe in _foes_for(referee, scenario, member):
                entered += bring_in(referee, foe)
    return entered


def _foes_for(referee: Referee, scenario: Scenario, member: CastMember) -> list[Foe]:
    blocks = referee.game.book.all(StatBlock)
    block = blocks[member.foe]
    if member.mirrors:
        heroes = [
            each for each in referee.fight.characters.values() if each.ours and not each.purse
        ]
        mirror = Foe(name=block.name, tier=block.tier, stunts=block.stunts, as_given=True)
        if block.printed and block.printed.mental != "shared" and powers_are_on(referee.game):
            mirror = mirror.but(physical=block.printed.physical, mental=block.printed.mental)
        return [mirror.but(skills=hero.skills or Tally.parse("fighting=0")) for hero in heroes]
    cap = None
    if scenario.scales:
        best_of_the_cast = max(top_rank(blocks[each.foe].skills) for each in scenario.cast)
        cap = max(0, top_rank(block.skills) + referee.difficulty - best_of_the_cast)
    return [Foe(name=block.id, count=referee.fight.party if member.per_hero else 1, cap=cap)]


def leaders_for(referee: Referee, faction: str, conflict: Conflict) -> list[StatBlock]:
    """Its living leaders: first those who never miss such a conflict, then the best suited."""
    factions = referee.game.world.factions
    if faction not in factions:
        return []
    absent = (*factions[faction].dead_leaders, THE_AUTARCH)
    blocks = referee.game.book.all(StatBlock).values()
    leaders = [block for block in blocks if block.faction == faction and block.id not in absent]

    def fitness(block: StatBlock) -> tuple[bool, int]:
        ranks = sum(block.skills[skill] for skill in _CHIEF_SKILLS[conflict])
        return conflict in block.always_in, ranks

    return sorted(leaders, key=fitness, reverse=True)


def slain_for_good(referee: Referee) -> list[str]:
    """A mission's own named monsters who were taken out. Faction leaders survive."""
    scenario = scenario_of(referee)
    if scenario is None or scenario.scales:
        return []
    blocks = referee.game.book.all(StatBlock)
    unique = {member.foe for member in scenario.cast if not member.per_hero}
    standing = [who.block for who in referee.fight.standing()]
    if scenario.returns_as and scenario.returns_as in standing:
        unique.discard(scenario.cast[0].foe)  # It lives on in its other shape.
    if powers_are_on(referee.game):
        unique = {id for id in unique if not blocks[id].survives}
    fallen = [who.block for who in referee.fight.fallen if who.tier is not Tier.MINION]
    return [id for id in fallen if id in unique and not blocks[id].faction]
