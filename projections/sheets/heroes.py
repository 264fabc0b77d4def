"""The roster, and one hero's sheet."""

from collections.abc import Iterator

from warlog.domain.core.english import counted, listed, signed
from warlog.domain.model.campaign.calendar import Date
from warlog.domain.model.characters.hero import Consequence, Hero, Status, Tie, Trait
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.fate.terms import Track, rung
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.characters.stress import stress_boxes
from warlog.domain.rules.characters.stunt_picks import open_picks
from warlog.domain.rules.missions.party import starting_mana
from warlog.projections.page import Bad, Block, Facts, Heading, Paragraph, Table

_BEST_SKILLS = 3


def roster(game: Game) -> Iterator[Block]:
    """A row for each hero, the dead and the retired too."""
    yield Heading("Heroes", 1)
    if rows := [_roster_row(game.world, hero) for hero in game.world.heroes.values()]:
        yield Table(("Hero", "Concept", "Best at", "State"), rows)
    else:
        yield Paragraph("There are none yet. `hero add` makes one.")


def sheet(game: Game, hero: Hero) -> Iterator[Block]:
    """All that is known of one hero."""
    world = game.world
    yield Heading(hero.name, 1)
    yield Facts(
        {
            "State": Bad(status_of(world, hero)),
            **{trait.label: hero.aspects.get(trait, "") for trait in Trait},
            "Stands for": hero.link,
            **{pull.label: _tie(world, tie) for pull, tie in hero.relationships.items()},
            "Asset": _asset(world, hero),
            "Stunts": listed(stunt.name for stunt in hero.stunts),
            "Bound to": bond_of(world, hero),
            "Stress": _stress(game, hero),
            "Advances": _advances(hero),
            "Waiting": ", ".join(waiting_for(world, hero)),
            "Last mission": Date(hero.last_mission).label if hero.last_mission else "",
        }
    )
    yield _skill_table(hero)
    yield stunts_held(game, hero)
    yield _consequence_table(hero)


def _roster_row(world: World, hero: Hero) -> tuple[str, ...]:
    state = status_of(world, hero) or listed(each.text for each in hero.consequences.values())
    return hero.name, hero.aspects.get(Trait.CONCEPT, ""), _best_skills(hero), Bad(state)


def _best_skills(hero: Hero) -> str:
    best = sorted(hero.skills, key=hero.rank, reverse=True)[:_BEST_SKILLS]
    return ", ".join(f"{skill.label} {signed(hero.rank(skill))}" for skill in best)


def status_of(world: World, hero: Hero) -> str:
    """Empty for one who is free and in play."""
    fate = _fate(world, hero)
    if hero.retired and hero.status is not Status.DEAD:
        return f"retired, {fate}" if fate else "retired"
    return fate


def _fate(world: World, hero: Hero) -> str:
    if hero.captivity and hero.captivity.captor:
        return f"captive of {world.name_of(hero.captivity.captor)}"
    return "" if hero.status is Status.FREE else str(hero.status)


def _tie(world: World, tie: Tie) -> str:
    with_whom = world.name_of(tie.other) if tie.other else tie.pull
    if tie.other in world.heroes and world.heroes[tie.other].retired:
        with_whom += ", retired"
    return f"{tie.text} ({with_whom}, {tie.skill.label})"


def _asset(world: World, hero: Hero) -> str:
    if hero.asset is None:
        return ""
    ties = [_tie(world, tie) for tie in hero.asset.ties]
    return "; ".join([hero.asset.name, *ties])


def bond_of(world: World, hero: Hero) -> str:
    """The region that they draw mana from, and how much."""
    if not hero.bound_to:
        return ""
    return f"{world.name_of(hero.bound_to)}, {starting_mana(world, hero)} mana"


def _stress(game: Game, hero: Hero) -> str:
    boxes = stress_boxes(game, hero)
    return ", ".join(counted(boxes[track], f"{track} box", f"{track} boxes") for track in Track)


def _advances(hero: Hero) -> str:
    return ", ".join(f"{skill.label} {count}" for skill, count in hero.advances.items())


def waiting_for(world: World, hero: Hero) -> list[str]:
    """What they have earned and not yet spent."""
    waiting = {
        "advance": hero.waiting_advances,
        "recovery step": hero.waiting_steps,
        "stunt pick": len(open_picks(world, hero)),
    }
    return [counted(count, what) for what, count in waiting.items() if count]


def _skill_table(hero: Hero) -> Table:
    rows = []
    for rank in sorted(set(hero.skills.values()), reverse=True):
        skills = [skill.label for skill in hero.skills if hero.rank(skill) == rank]
        rows.append((rung(rank), listed(skills)))
    return Table(("Rank", "Skills"), rows)


def stunts_held(game: Game, hero: Hero) -> Table:
    """Each with what it does."""
    # Every `show` loads this module, and few need the wording of stunts.
    from warlog.projections.sheets.book.stunt_wording import stunt_table

    known = game.book.all(Stunt)
    return stunt_table(
        game.book, (each.id if each.id in known else each.name for each in hero.stunts)
    )


def _consequence_table(hero: Hero) -> Table:
    """A consequence is shown even if the hero has lost its slot."""
    slots = dict.fromkeys([*hero.slots, *hero.consequences])
    rows = [(slot.label, _consequence(hero.consequences.get(slot))) for slot in slots]
    return Table(("Slot", "Consequence"), rows)


def _consequence(consequence: Consequence | None) -> str:
    if consequence is None:
        return "none"
    return f"{consequence.text} (half healed)" if consequence.healed else consequence.text
