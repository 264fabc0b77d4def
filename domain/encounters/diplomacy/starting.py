"""Opening the talks: for set-up by steps, from a file, or all at once."""

from typing import Any

from warlog.domain.core.documents import read_model
from warlog.domain.core.values import Name, Value
from warlog.domain.encounters.diplomacy import opposition
from warlog.domain.encounters.diplomacy.attaching import issues_for
from warlog.domain.encounters.diplomacy.djinn import give_djinn_support
from warlog.domain.encounters.diplomacy.issues import raise_issues, require_five
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import Attached, DiplomacyOpened
from warlog.domain.fate.setup.foes import Foe, bring_in
from warlog.domain.fate.setup.scenarios import Scenario, bring_cast
from warlog.domain.fate.setup.start import StartFight
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.fate.terms import Conflict, Side
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.setup_file import Findings


class DiplomacyFile(Value):
    issues: tuple[Name, ...] = ()
    foes: tuple[Foe, ...] = ()
    attached: dict[str, str | int] = {}


class StartDiplomacy(
    StartFight[DiplomacyReferee], words="diplomacy start", example="diplomacy start --quick"
):
    """Open the talks. A mission's named foes, or a faction's delegation, come by themselves."""

    conflict = Conflict.DIPLOMACY
    opened = DiplomacyOpened

    def more_figures(self, game: Game) -> dict[str, Any]:
        counterpart = self.stakes_for(game).enemy or _ally_in_dispute(game)
        return {"counterpart": counterpart, "host": game.world.quests.host}

    def set_up(self, referee: DiplomacyReferee, scenario: Scenario | None) -> None:
        talks, findings = referee.fight, Findings()
        written = read_model(self.file or "", DiplomacyFile, "the diplomacy")
        with findings.under("issues"):
            if written.issues:
                require_five(written.issues)
        raise_issues(referee, () if findings.mistakes else written.issues)
        for number, foe in enumerate(written.foes, start=1):
            with findings.under(f"foes[{number}]"):
                for who in bring_in(referee, opposition.as_a_speaker(referee, foe)):
                    _attach(referee, who.id, foe.at)
        if scenario and not written.foes:
            bring_cast(referee, scenario)
        self._complete_the_opposition(referee)
        for name, issue in written.attached.items():
            with findings.under(f"attached.{name}"):
                _attach(referee, referee.find(name).id, str(issue))
        findings.report("The diplomacy")
        if self.quick:
            give_djinn_support(referee, list(talks.issues)[: talks.djinn_support])
            for who in talks.to_attach:
                _attach(referee, who.id, issues_for(talks, who)[0].id)
        referee.set_up_changed()

    def _complete_the_opposition(self, referee: DiplomacyReferee) -> None:
        if referee.fight.standing(Side.AUTARCH):
            opposition.seat_leaders(referee)
        elif (leaders := opposition.usual_leaders(referee)) or self.quick:
            opposition.seat_leaders(referee, leaders)
            opposition.fill_the_seats(referee)


def _attach(referee: DiplomacyReferee, who: str, issue: str) -> None:
    if issue:
        referee.record(Attached(who=who, issue=referee.open_issue(issue).id))


def _ally_in_dispute(game: Game) -> str:
    """A threat from an ally has no enemy, yet it is the ally who must be talked round."""
    world = game.world
    if not (world.mission and world.mission.brief.plan.type is MissionType.THREAT):
        return ""
    target = world.autarch.threats[world.mission.brief.plan.target].target
    return target if target in world.factions else ""
