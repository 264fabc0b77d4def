"""The heroes best suited to a mission, and why."""

from collections.abc import Iterator

from warlog.domain.core.english import counted, listed, signed
from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.fate.terms import Conflict, Skill
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Brief
from warlog.domain.rules.characters.availability import heroes_for_next_mission, next_mission_date
from warlog.domain.rules.characters.roster import active_heroes
from warlog.domain.rules.characters.stunt_picks import stunts_of
from warlog.projections.page import Bad, Block, Facts, Heading, Paragraph, Table

_TELLING_SKILLS = {
    Conflict.DIPLOMACY: (Skill.RAPPORT, Skill.SOCIETY, Skill.WITS),
    Conflict.INFILTRATION: (Skill.STEALTH, Skill.THIEVERY, Skill.DISGUISE),
    Conflict.SKIRMISH: (Skill.FIGHTING, Skill.MARKSMANSHIP, Skill.ATHLETICS),
    Conflict.WARFARE: (Skill.COMMAND, Skill.TACTICS, Skill.ENGINEERING),
}
_RESERVES = 2
"""How many are shown besides one for each player."""


def best_suited(game: Game, brief: Brief) -> list[Hero]:
    """Those who are free, by their two best skills for it, then the least hurt and most rested."""

    def fitness(hero: Hero) -> tuple[int, int, int, int]:
        ranks = sorted(map(hero.rank, _TELLING_SKILLS[brief.conflict]), reverse=True)
        harm = sum(slot.severity.absorbs for slot in hero.consequences)
        return sum(ranks[:2]), ranks[0], -harm, _downtime(game, hero)

    return sorted(heroes_for_next_mission(game.world), key=fitness, reverse=True)


def suited_heroes(game: Game, brief: Brief) -> Iterator[Block]:
    """A party's worth and a few more, and any others who have been picked."""
    world = game.world
    party = world.mission.seats if world.mission and world.mission.brief == brief else {}
    free = best_suited(game, brief)
    best = free[: len(game.campaign.players) + _RESERVES]
    shown = [*best, *(world.heroes[id] for id in party if world.heroes[id] not in best)]
    rows = [
        (
            f"{hero.name} (picked)" if hero.id in party else hero.name,
            strengths(game, hero, brief.conflict),
            "credited" if hero.id in party else counted(_downtime(game, hero), "season"),
            Bad(wounds(hero)),
        )
        for hero in shown
    ]
    yield Heading("Best suited")
    yield (
        Table(("Hero", "Why", "Downtime", "Wounds"), rows) if rows else Paragraph("Nobody is free.")
    )
    yield Facts(
        {"Not free": listed(hero.name for hero in active_heroes(world) if hero not in free)}
    )


def _downtime(game: Game, hero: Hero) -> int:
    return hero.downtime_before(next_mission_date(game.world).number)


def strengths(game: Game, hero: Hero, conflict: Conflict) -> str:
    """The skills and stunts that tell in a conflict."""
    telling = _TELLING_SKILLS[conflict]
    skills = sorted(filter(hero.rank, telling), key=hero.rank, reverse=True)
    ranks = [f"{skill.label} {signed(hero.rank(skill))}" for skill in skills]
    stunts = [stunt.name for stunt in stunts_of(game, hero) if stunt.skill in telling]
    return ", ".join([*ranks, *stunts]) or "no skill for it"


def wounds(hero: Hero) -> str:
    """Each consequence, with its severity."""
    return ", ".join(f"{hurt.text} ({slot.severity})" for slot, hurt in hero.consequences.items())
