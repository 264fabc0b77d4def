import re

from tests.domain.encounters.diplomacy.talks import on_the_verge, seated
from tests.projections.accounts.fights import account, course, feats, played
from warlog.domain.model.fate.terms import Side

ARGUES = "diplomacy support --unopposed --dice 0000 --ok"


def with_names():
    table = seated()
    table("diplomacy issues Deserters Tolls Grazing History Faith")
    return table


def test_an_issue_is_told_by_its_last_name_with_its_score():
    table = on_the_verge(with_names())
    table(ARGUES)
    told = account(table)
    assert told.sides == "Odile, Tam and Wren needed three of the five issues against Sarn, Kesh and Ulo."
    assert course(told) == ["Deserters: Won 5 to 0 in the third exchange, argued by Odile."]
    assert feats(told) == ['Odile carried "Deserters" in the talks.']


def test_an_issue_that_was_never_named_goes_by_its_place():
    table = seated()
    table(ARGUES)
    assert course(account(table)) == ["First issue: Still open, with the heroes ahead 2 to 0."]


def test_issues_that_are_conceded_are_told_together():
    table = with_names()
    table("diplomacy concede autarch")
    told = account(table)
    gave_up = "The opposition gave up before the first exchange, which left"
    assert told.turning_point == f"{gave_up} five issues to the heroes."
    assert course(told) == [f'{gave_up} "Deserters", "Tolls", "Grazing", "History" and "Faith" to the heroes.']


def test_the_test_players_talks_are_told_truly():
    for told, talks in played("diplomacy", ["--quick", "--quick --against gravewood", "--quick"]):
        scores = re.findall(r"issue: (Won|Lost) (\d) to (\d)", " ".join(course(told)))
        argued_out = [each for each in talks.issues.values() if 5 in (each.ours, each.theirs)]
        assert scores == [
            ("Won", "5", str(each.theirs)) if each.claimed_by is Side.STRONGHOLD else ("Lost", "5", str(each.ours))
            for each in argued_out
        ]
