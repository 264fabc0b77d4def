"""How warlog plays the talks."""

import pytest

from tests.domain.encounters.autoplay import choice, played_out
from tests.domain.encounters.diplomacy.talks import on_the_verge, party, seated, talks, until
from tests.table import Table
from warlog.domain.encounters.diplomacy.actions.manipulate import Manipulate
from warlog.domain.encounters.diplomacy.actions.move import Move
from warlog.domain.encounters.diplomacy.actions.support import GainSupport
from warlog.domain.encounters.diplomacy.tactics import TACTICS
from warlog.domain.fate.actions.use_stunt import UseStunt
from warlog.domain.model.fate.terms import Side


def test_a_speaker_who_is_about_to_claim_an_issue_argues_it():
    assert choice(on_the_verge(seated())) == GainSupport()


def test_a_speaker_leaves_an_issue_that_is_as_good_as_lost():
    table = seated(tam=4)
    table.set("issues.4.support.opposition=4")
    until(table, "tam")
    assert isinstance(choice(table), Move)


def test_one_with_society_and_no_rapport_manipulates():
    table = seated(tam=3)
    until(table, "kesh")
    table.set("kesh.zone=none")
    table("diplomacy move 3")
    assert choice(table) == Manipulate(target="tam")


def test_after_a_claim_each_side_attaches_its_own():
    table = on_the_verge(seated())
    table("diplomacy support --unopposed --dice 0000 --ok")
    assert TACTICS.whose(talks(table)) is Side.STRONGHOLD
    assert choice(table).who == "odile"


def test_commanding_word_is_paid_for_to_claim_an_issue():
    table = party()
    table.set("odile.stunts+=Commanding Word")
    seated(table).set("issues.1.support.heroes=3")
    table("diplomacy support --unopposed --dice=--00 --ok")
    assert choice(table) == UseStunt(stunt="commanding-word", who="odile")


@pytest.mark.parametrize("faction", ["sunriders", "gravewood", "lily-manor"])
def test_talks_end_with_every_issue_claimed(faction):
    table = party()
    table(f"diplomacy start --quick --against {faction}")
    assert not played_out(table, seed=1).open_issues


def test_more_issues_are_claimed_at_a_lower_difficulty():
    def claimed(difficulty):
        table = Table().with_heroes()
        table(f"diplomacy start --quick --difficulty {difficulty}")
        return sum(len(played_out(table, seed).claimed_by(Side.STRONGHOLD)) for seed in range(4))

    assert claimed(1) > claimed(5)
