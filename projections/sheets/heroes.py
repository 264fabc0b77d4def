"""The roster, and one hero's sheet."""

from collections.abc import Iterator

from warlog.domain.core.english import counted, listed, signed
from warlog.domain.model.campaign.calendar import Date
from warlog.domain.model.characters.hero import Consequence, Hero, Status, Tie, Trait
from warlog.domain.model.fate.terms import Track, rung
from warlog.domain.model.fate.toughness import boxes_for
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Quantity
from warlog.domain.model.world import World
from warlog.domain.rules.characters.stunt_picks import open_picks
from warlog.domain.rules.missions.party import starting_mana
from warlog.projections.page import Bad, Block, Facts, Heading, Paragraph, Table


def roster(game: Game) -> Iterator[Block]:
    yield Heading("Heroes", 1)
    rows = [
        (
            hero.name,
            hero.aspects.get(Trait.CONCEPT, ""),
            _best_skills(hero),
            Bad(
                _status(game.world, hero)
                or listed(each.text for each in hero.consequences.values())
            ),
        )
        for hero in game.world.heroes.values()
    ]
    table = Table(("Hero", "Concept", "Best at", "State"), rows)
    yield table if rows else Paragraph("There are none yet. `hero add` makes one.")


def sheet(game: Game, hero: Hero) -> Iterator[Block]:
    world = game.world
    boxes = {track: boxes_for(hero.rank(track.skill)) for track in Track}
    boxes[Track.PHYSICAL] += game.stronghold.bonus(Quantity.PHYSICAL_BOXES)
    waiting = {
        "advance": hero.waiting_advances,
        "recovery step": hero.waiting_steps,
        "stunt pick": len(open_picks(world, hero)),
    }
    yield Heading(hero.name, 1)
    yield Facts(
        {
            "State": Bad(_status(world, hero)),
            **{trait.label: hero.aspects.get(trait, "") for trait in Trait},
            "Stands for": hero.link,
            **{pull.label: _tie(world, tie) for pull, tie in hero.relationships.items()},
            "Asset": _asset(world, hero),
            "Stunts": listed(stunt.name for stunt in hero.stunts),
            "Bound to": hero.bound_to
            and f"{world.name_of(hero.bound_to)}, {starting_mana(world, hero)} mana",
            "Stress": ", ".join(
                counted(count, f"{track} box", f"{track} boxes") for track, count in boxes.items()
            ),
            "Advances": ", ".join(f"{skill.label} {n}" for skill, n in hero.advances.items()),
            "Waiting": ", ".join(counted(n, what) for what, n in waiting.items() if n),
            "Last mission": Date(hero.last_mission).label if hero.last_mission else "",
        }
    )
    ranks = sorted(set(hero.skills.values()), reverse=True)
    skills = [(rung(r), listed(s.label for s in hero.skills if hero.rank(s) == r)) for r in ranks]
    yield Table(("Rank", "Skills"), skills)
    slots = dict.fromkeys([*hero.slots, *hero.consequences])
    hurts = [(slot.label, _hurt(hero.consequences.get(slot))) for slot in slots]
    yield Table(("Slot", "Consequence"), hurts)


def _best_skills(hero: Hero) -> str:
    best = sorted(hero.skills, key=lambda skill: -hero.rank(skill))[:3]
    return ", ".join(f"{skill.label} {signed(hero.rank(skill))}" for skill in best)


def _hurt(consequence: Consequence | None) -> str:
    if consequence is None:
        return ""
    return f"{consequence.text} (half healed)" if consequence.healed else consequence.text


def _status(world: World, hero: Hero) -> str:
    if hero.captivity and hero.captivity.captor:
        return f"captive of {world.name_of(hero.captivity.captor)}"
    return "" if hero.status is Status.FREE else str(hero.status)


def _tie(world: World, tie: Tie) -> str:
    return f"{tie.text} ({world.name_of(tie.other) if tie.other else tie.pull}, {tie.skill.label})"


def _asset(world: World, hero: Hero) -> str:
    if hero.asset is None:
        return ""
    return "; ".join([hero.asset.name, *(_tie(world, tie) for tie in hero.asset.ties)])
