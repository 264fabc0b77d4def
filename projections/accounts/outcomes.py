"""How a mission or a lone encounter came out, in one sentence."""

from warlog.domain.core.english import listed
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.missions.mission import ISSUES, Brief, MissionEnded
from warlog.domain.model.world import World
from warlog.projections.accounts.encounters import EncounterAccount
from warlog.projections.accounts.seasons import MissionAccount
from warlog.projections.accounts.words import out_of, so_many

NOUNS = {
    "challenge": "way there",
    "diplomacy": "talks",
    "warfare": "battle",
    "overworld": "war",
}
"""What a story calls a kind of encounter, where that is not its own word."""

_BY_TITLE = {
    "Conquest of ": ("took {}", "take {}"),
    "Sabotage of ": ("sabotaged {}", "sabotage {}"),
    "Heist on ": ("robbed {}", "rob {}"),
    "Assassination of ": ("assassinated {}", "assassinate {}"),
    "The threat ": ("beat off the threat {}", "stop the threat {}"),
    "Foiling ": ("foiled the Autarch's scheme, {}", "foil the Autarch's scheme, {}"),
    "Lifting ": ("put an end to {}", "put an end to {}"),
    "Alliance with ": ("won the talks with {}", "win over {}"),
}
"""By how its title begins: what a mission did, and what it set out to do."""


def mission_outcome(mission: MissionAccount, world: World) -> str:
    """`Highmoor took Maplewood from Gravewood, and lost six units doing it`"""
    realm = world.stronghold.name
    did, aim = _deed(mission.brief, world)
    if mission.ending is None:
        return f"{party(mission, world) or realm} set out to {aim}, and are not yet back"
    if not isinstance(mission.ending, MissionEnded):
        return f"{realm} broke off its attempt to {aim}"
    outcome = f"{realm} {did}" if mission.success else f"{realm} failed to {aim}"
    if mission.ending.issues is not None:
        outcome += f", carrying {out_of(mission.ending.issues, ISSUES)} issues"
    if lost := mission.ledger.units_lost.total():
        how = "doing it" if mission.success else "trying"
        outcome += f", and lost {so_many(lost, 'unit')} {how}"
    return outcome


def encounter_outcome(encounter: EncounterAccount, world: World) -> str:
    """Of one that stands alone."""
    what = called(encounter)
    if not encounter.over:
        return f"nobody has yet won {what}"
    if encounter.won is None:
        return f"nobody won {what}"
    return f"{world.stronghold.name} {'won' if encounter.won else 'lost'} {what}"


def called(encounter: EncounterAccount) -> str:
    """`the skirmish`, with its title if it has one of its own."""
    noun = NOUNS.get(encounter.kind, encounter.kind)
    is_named = encounter.title.casefold() not in (encounter.kind, noun)
    return f'the {noun} "{encounter.title}"' if is_named else f"the {noun}"


def party(mission: MissionAccount, world: World) -> str:
    """`Tam, Mira and Brannoc`"""
    return listed(world.name_of(seat.hero) for seat in mission.seats)


def _deed(brief: Brief, world: World) -> tuple[str, str]:
    """A quest, the finale and a mission that the table has retitled go by their titles."""
    for start, (did, aim) in _BY_TITLE.items():
        if brief.title.startswith(start):
            target = brief.title.removeprefix(start)
            if brief.plan.type is MissionType.CONQUEST and brief.enemy:
                target += f" from {world.name_of(brief.enemy)}"
            return did.format(target), aim.format(target)
    what = f'the quest "{brief.title}"' if brief.plan.type is MissionType.QUEST else brief.title
    return f"won {what}", f"win {what}"
