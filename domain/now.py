"""What is due and what can be done now. `next`, refusals and the web buttons all read this.

A running encounter answers for itself. `steps` is imported only when it cannot, so that a command
in a fight need not load every command of the campaign.
"""

from collections.abc import Iterator

from warlog.domain.core.errors import NotTheTime, Refused
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.commands import Command, Commands, Offer
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.rules.seasons.due import due_in_season


def due(world: World) -> str:
    """What the table is waiting for, as a sentence."""
    if outcome := world.campaign.outcome:
        return f"The campaign has ended in {outcome.label.lower()}."
    if world.encounter:
        return manifest_of(world.encounter.kind).due(world.encounter)
    return due_in_season(world)


def offers(game: Game) -> Iterator[Offer]:
    """Every kind of play that is legal now. The first is a sensible way on."""
    if game.campaign.outcome:
        return
    if encounter := game.world.encounter:
        manifest = manifest_of(encounter.kind)
        for command in dict.fromkeys((*manifest.suggests(encounter), *manifest.allows(encounter))):
            yield from command.offers_in(game)
    else:
        from warlog.domain.steps import offers_in_season

        yield from offers_in_season(game)


def awaits_a_plan(world: World) -> bool:
    """Whether a mission is still to be chosen, so that the first offer would pass the season."""
    campaign = world.campaign
    is_busy = world.encounter or campaign.outcome
    return campaign.step is Step.PREPARE and campaign.plan is None and not is_busy


def require_allowed(game: Game, command: Command) -> None:
    """Refuse a command that is out of its step, and suggest the way on."""
    world = game.world
    if type(command) in _allowed_by_the_encounter(world):
        return
    from warlog.domain.steps import accepts

    if accepts(world, command):
        return
    if world.campaign.outcome:
        raise Refused(f"{due(world)} Notes, corrections and undo are still open.")
    way_on = None if awaits_a_plan(world) else next(offers(game)).command
    raise NotTheTime(f"It is not the time for `{command.words}`. {due(world)}", instead=way_on)


def _allowed_by_the_encounter(world: World) -> Commands:
    if world.encounter is None or world.campaign.outcome:
        return ()
    return manifest_of(world.encounter.kind).allows(world.encounter)
