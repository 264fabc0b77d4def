"""Closing set-up."""

from collections.abc import Iterator

from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.events.setup import WarBegan
from warlog.domain.encounters.overworld.pieces.turns import MilitaryActions
from warlog.domain.encounters.overworld.pieces.units import Army, Commander
from warlog.domain.encounters.overworld.referee import begin_round
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.encounter_command import EncounterCommand


class Begin(EncounterCommand[War], words="overworld begin", example="overworld begin"):
    """Close set-up and begin round 1."""

    def run(self, game: Game, war: War) -> None:
        if lacking := listed(side.label for side in war.sides_without_army):
            raise Refused(f"Each side starts with an army, and there is none for {lacking}.")
        begin_war(war)

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        if not war.sides_without_army:
            yield Offer(cls(), "Begin round 1")


def begin_war(war: War) -> None:
    """Unless the table chose, each unit has a military action if the campaign has a stake."""
    usual = MilitaryActions.PER_UNIT if _campaign_has_a_stake(war) else MilitaryActions.PER_PLAYER
    war.record(WarBegan(military_actions=war.military_actions or usual))
    begin_round(war)


def _campaign_has_a_stake(war: War) -> bool:
    has_mustered_units = any(army.troops and army.troops.owner for army in war.on_map(Army))
    has_heroes = any(each.hero for each in war.on_map(Commander))
    return war.in_mission or has_mustered_units or has_heroes
