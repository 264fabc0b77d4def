from fractions import Fraction

from tests.application.history.released import released_table
from tests.domain.fate.fights import duel, fight
from tests.projections.accounts.fights import account, accounts, course, feats, played
from warlog.projections.audience import Audience

GOBLIN = {"skills": "fighting=1", "tier": "minion"}
OVERKILL = '--dice "++++ ----" --ok'


def test_a_blow_that_is_capped_is_still_the_strikers():
    table = fight({"Mira": "fighting=4,survival=3"}, {"Goblin": GOBLIN})
    table(f"skirmish attack goblin {OVERKILL}")
    told = account(table)
    assert told.sides == "Mira faced Goblin."
    assert told.turning_point == "In the first exchange, Mira took out Goblin."
    assert [(each.ids, each.text) for each in told.feats] == [(("goblin", "mira"), "Mira took out Goblin.")]


def test_look_alikes_are_counted_and_make_one_feat():
    table = fight({"Mira": "fighting=4,survival=3"}, {"Watchman": GOBLIN, "Watchman 2": GOBLIN})
    table(f"skirmish attack watchman-2 {OVERKILL}", "skirmish pass", f"skirmish attack watchman {OVERKILL}")
    told = account(table)
    assert told.sides == "Mira faced two Watchmen."
    assert course(told) == ["First exchange: Mira took out a Watchman.", "Second exchange: Mira took out a Watchman."]
    assert told.standout == "Mira took out both foes."
    assert feats(told) == ["Mira took out two Watchmen."]


def test_a_wound_is_named_and_its_odds_are_exact():
    table = duel("fighting=2", "fighting=2")
    table("skirmish pass", 'skirmish attack mira --dice "++00 0000" --ok', 'absorb --minor "Cracked Rib"')
    told = account(table)
    assert course(told) == ['First exchange: Troll wounded Mira ("Cracked Rib").']
    # Eight dice come to 0 in 1,107 ways, and half of the rest are above it.
    assert told.longshot == (Fraction(2727, 6561), "Troll hurt Mira")


def test_a_fall_that_the_table_rules_is_not_credited_to_an_earlier_blow():
    table = duel()
    table('skirmish attack troll --dice "0000 0000" --ok')
    table.set("troll.out=yes")
    assert feats(account(table)) == ["Troll was taken out."]


def test_a_concession_is_dated_between_exchanges():
    table = duel()
    table("skirmish pass", "skirmish pass", "skirmish concede autarch")
    assert account(table).turning_point == "The opposition gave up before the second exchange."


def test_a_fight_in_set_up_has_nothing_to_tell(table):
    table.with_heroes()("skirmish start")
    told = account(table)
    assert (told.sides, told.turning_point, told.course) == ("", "", [])


def test_the_released_campaigns_fights_are_told():
    table = released_table("old.warlog")
    history = table.campaign.history()
    entries = history.journal.entries(range(1, history.head + 1))
    moments = {each.header.moment.encounter: each.header for each in entries if each.events}
    for kind in ("skirmish", "challenge", "diplomacy", "infiltration"):
        told = accounts(table, Audience.PLAYERS, until=moments[f"{kind}/y1-spring-1"].number)[-1]
        assert told.kind == kind
        assert told.sides
        assert told.course


def test_the_test_players_skirmishes_are_told_truly():
    for told, skirmish in played("skirmish", ["--quick", "--quick --against gravewood", "--quick --no-map"]):
        fell = {id for feat in told.feats for id in feat.ids if skirmish.characters[id].out}
        assert fell == {who.id for who in skirmish.fallen}


def test_arrivals_and_dismissals_are_told():
    table = duel()
    table("skirmish pass", "skirmish foe Rat --count 2 --cap 1", "skirmish dismiss troll")
    told = account(table)
    assert told.sides == "Mira faced Troll."
    assert course(told) == ["First exchange: Two Rats arrived. Troll left."]
