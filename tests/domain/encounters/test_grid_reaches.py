import pytest

from tests.table import Table
from warlog.domain.rules.missions.reach import reaches_of
from warlog.projections.audience import Audience
from warlog.projections.odds.stage import Stage
from warlog.projections.preview import is_accepted

MOMENTS = 14
SAMPLE = 7


def reaches(game):
    encounter = game.world.encounter
    of_its_kind = reaches_of(encounter.kind)
    movers = list(of_its_kind.movers(game, encounter))[:2] or [None]
    return [reach for mover in movers for reach in of_its_kind.of(game, encounter, mover)]


def game_of(table, audience=Audience.GM):
    history = table.campaign.history()
    return history.game(history.head, audience)


@pytest.mark.parametrize(
    "opening",
    [
        ["battle start --quick"],
        ["battle start --quick --kind ambush"],
        ["battle start --kind ambush --enemies bandit=2", "battle add Mira"],
        ["overworld start --quick", "overworld pass --to military"],
        ["overworld start --size 4x3", "overworld army Pikes --at 0101 --for ana"],
    ],
)
def test_what_is_sure_is_accepted_and_the_players_game_can_be_asked_too(opening):
    table = Table().with_heroes()
    table(*opening)
    tried = 0
    for moment in range(MOMENTS):
        if not table.world.encounter:
            break
        game = game_of(table)
        stage = Stage(game)
        for reach in [each for each in reaches(game) if each.is_sure][moment % SAMPLE :: SAMPLE]:
            assert is_accepted(stage, reach.offer.command), reach
            tried += 1
        reaches(game_of(table, Audience.PLAYERS))
        table(table.offered[0].removeprefix("warlog "))
    assert tried


def test_the_players_learn_nothing_of_an_unseen_enemys_reach():
    table = Table()
    table(
        "battle start --kind ambush --aggressor enemy",
        "battle add Ysolde --side band",
        "battle add Garrick",
        "battle place ysolde a1 --facing n",
        "battle place garrick i9",
        "battle begin --dice 'garrick=13,12,11,10,9 ysolde=5,4,3,2,1'",
        "battle round",
    )
    assert reaches(game_of(table))
    assert reaches(game_of(table, Audience.PLAYERS)) == []
