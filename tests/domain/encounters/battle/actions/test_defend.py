from tests.domain.encounters.battle.field import band, enemy
from tests.domain.encounters.battle.people import GARRICK, ODO, YSOLDE
from warlog.domain.encounters.battle.events.attacks import Attacked, AttackSettled, Screened
from warlog.domain.encounters.battle.events.endings import FightEnded, ResultFixed
from warlog.domain.encounters.battle.events.turns import TurnBegan


def fending(field):
    """Garrick has his guard and a fend, and Ysolde's attack has margin 4."""
    field.engaged(GARRICK, YSOLDE)
    field("battle fend", "battle pass", "battle attack garrick --dice 2,3,4")


def test_a_parry_and_a_dodge_cooperate(field):
    fending(field)
    field("battle parry --dice 3,3,3")
    assert (field.contest().check.margin, field.contest().paid) == (2, "fend")
    field.refused("battle parry", "already tried a parry")
    field("battle dodge --dice 2,3,4")
    settled = field.event(AttackSettled)
    assert (settled.upshot, settled.against, settled.margin) == ("stopped", 5, 4)
    assert (field["garrick"]["hits"], field["garrick"]["guard"]) == (9, False)


def test_nobody_dodges_one_attack_twice(field):
    fending(field)
    field("battle dodge --dice 6,6,4")
    field.refused("battle dodge", "already tried a dodge")


def test_equal_margins_favour_the_earlier_turn(field):
    fending(field)
    field("battle parry --dice 3,3,3", "battle dodge --dice 3,3,4")
    assert field.upshot() == "stopped"
    field("battle pass", "battle round garrick=9", "battle attack garrick --dice 2,3,4")
    field("battle screen", "battle dodge --dice 2,3,3")
    assert (field.upshot(), field.event(AttackSettled).against) == ("hit", 4)


def test_a_failed_check_takes_nothing_from_the_other(field):
    fending(field)
    field("battle parry --dice 6,6,4", "battle dodge --dice 1,3,3")
    assert field.event(AttackSettled).against == 5


def test_the_flanked_cannot_parry_and_dodge_with_a_penalty(field):
    field.engaged(YSOLDE, GARRICK | {"facing": "e"})
    field("battle attack garrick --dice 3,3,3")
    assert field.event(Attacked).attack.flanked
    field.refused("battle parry", "is flanked")
    field("battle dodge")
    check = field.contest().check
    assert (check.score, check.target, check.modifiers.penalties) == ("move", 10, ("flanked",))


def test_a_ranged_attack_can_be_parried_only_within_the_attackers_own_reach(field):
    field.engaged(ODO, enemy("Hob", "e5", "w"), enemy("Pell", "d5", "w"))
    field("battle attack hob --with bow --dice 3,3,3")
    field.refused("battle parry", "beyond Odo's reach")
    field("undo", "battle attack pell --with bow --dice 3,3,3")
    field.refused("battle counter", "Only a reach attack")
    field("battle parry --dice 1,2,2")
    assert field.upshot() == "stopped"


def test_crouching_helps_a_dodge_from_cover_until_one_moves(field):
    shoot = "battle attack hob --with bow --dice 1,2,3"
    field.engaged(enemy("Hob", "g5", "w"), ODO, cover="g5 h5")
    field("battle crouch", "battle pass")
    field.refused("battle crouch", "no cover at b5")
    field(shoot, "battle dodge")
    check = field.contest().check
    assert (check.target, check.modifiers.bonuses) == (12, ("crouching",))
    field("undo 3", "battle move h5", shoot, "battle dodge")
    assert field.contest().check.target == 10


def test_a_counter_lets_the_attacker_call_it_off_or_trade_blows(field):
    fending(field)
    field("battle counter --dice 1,2,2")
    check = field.contest().check
    assert (check.target, check.modifiers.penalties) == (9, ("counter",))
    field("battle take")
    assert (field.stage, field.offered[:2]) == ("countered", ["battle press", "battle relent"])
    field("battle relent")
    assert field.upshot() == "called-off"
    assert (field["ysolde"]["hits"], field["garrick"]["hits"]) == (10, 9)
    field("undo", "battle press --dice '1,1,1,1 4,4,4,1'")
    assert (field["ysolde"]["hits"], field["garrick"]["hits"]) == (3, 5)


def test_a_counter_needs_a_weapon_that_reaches_the_attacker(field):
    field.engaged(ODO, enemy("Hob", "d5", "w"), enemy("Pell", "d4", "w", weapons=["spear"]))
    field("battle attack hob --with spear --dice 3,3,3")
    field.refused("battle counter", "Odo is beyond Hob's reach")
    field("undo", "battle attack pell --with spear --dice 3,3,3")
    field.refused("battle counter --with unarmed", "has no reach to the attacker")
    field("battle counter --with spear")
    assert field.contest().weapon == "spear"


def test_both_blows_of_a_counter_land_together_and_may_leave_no_winner(field):
    frail = {"strength": 1, "out_at": 1}
    field.engaged(YSOLDE | frail, GARRICK | frail)
    field("battle attack garrick --dice 3,3,3", "battle counter --dice 1,2,2", "battle take")
    field("battle press --dice '6,6,6,6 6,6,6,6'")
    assert field.event(FightEnded).winner is None
    field("battle finish")
    assert field.event(ResultFixed).out == ("ysolde", "garrick")


def test_a_defence_may_still_dodge_after_a_counter_and_only_one_goes_to_an_attack(field):
    field.engaged(YSOLDE, GARRICK | {"defences": 2})
    field("battle attack garrick --dice 3,3,3", "battle counter --dice 1,2,2", "battle dodge --dice 1,2,2")
    assert field.offered[0] == "battle relent"
    field("battle press --dice 1,1,1,1")
    assert (field["ysolde"]["hits"], field["garrick"]["hits"]) == (6, 9)
    field("undo 3", "battle dodge --dice 6,6,4")
    field.refused("battle parry --spend defence", "only with the guard")


def unguarded(field, *order, round=2):
    """Tam's attack has drawn Pell's guard, and Ysolde's has just hit."""
    people = {"pell": enemy("Pell", "f5", "w"), "tam": band("Tam", "e4", "se"), "ysolde": YSOLDE}
    field.engaged(*(people[id] for id in order)).until("tam", round=round)
    field("battle attack pell --dice 3,3,4")
    field.refused("battle screen", "still has a guard")
    field("battle dodge --dice 1,2,2", "battle pass", "battle attack pell --dice 4,4,5")


def test_one_with_nothing_to_pay_with_must_screen_and_screens_once(field):
    unguarded(field, "pell", "tam", "ysolde")
    assert field.offered[:2] == ["battle take", "battle screen"]
    assert "battle screen" in field.refused("battle dodge", "nothing to pay for a dodge")
    field("battle screen")
    field.refused("battle screen", "already screening")


def test_screening_after_ones_turn_plays_next_rounds_card_and_outlasts_that_turn(field):
    unguarded(field, "pell", "tam", "ysolde")
    field("battle screen --card 10")
    assert field.event(Screened) == Screened(who="pell", round=3, card=10)
    field("battle parry --dice 1,2,2", "battle pass")
    field.refused("battle round pell=11", "already played the 10")
    field("battle round")
    assert (field.battle["order"], field["pell"]["hand"]) == (["tam", "pell", "ysolde"], [11, 9])
    field("battle attack pell --dice 3,3,4", "battle dodge --dice 1,2,2")
    assert field.contest().paid == "defence"
    field("battle pass")
    assert field["pell"]["guard"]
    field.refused("battle attack tam", "has no action")
    field("battle face w", "battle attack pell --dice 4,4,5", "battle dodge --dice 1,2,2")
    assert field.contest().paid == "defence"
    field("battle pass")
    assert field["pell"]["screening"]
    field("battle round")
    assert not field["pell"]["screening"]


def test_screening_before_ones_turn_tilts_this_rounds_card(field):
    unguarded(field, "tam", "ysolde", "pell")
    field.refused("battle screen --card 8", "tilts this round's card")
    field("battle screen")
    assert field.event(Screened) == Screened(who="pell", round=2, this_round=True)
    field("battle dodge --dice 1,2,2", "battle pass")
    assert not field.event(TurnBegan).action
    field("battle pass", "battle round")
    assert not field["pell"]["screening"]


def test_screening_late_in_round_five_tilts_the_first_card_of_the_next_hand(field):
    unguarded(field, "pell", "tam", "ysolde", round=5)
    field.refused("battle screen --card 8", "tilts the first card of the next hand")
    field("battle screen", "battle dodge --dice 1,2,2")
    field.until("pell", exchange=2).refused("battle move a1", "has no action")


def test_a_fend_bars_screening_only_where_it_could_be_used(field):
    field.engaged(enemy("Pell", "f5", "w"), band("Tam", "e4", "se"), YSOLDE, band("Nan", "g5", "w"))
    field("battle fend", "battle pass", "battle attack pell --dice 3,3,4")
    field("battle dodge --dice 1,2,2", "battle pass", "battle attack pell --dice 4,4,5")
    field.refused("battle screen", "still has a defence")
    field("undo", "battle pass", "battle attack pell --dice 3,3,4", "battle screen")
    assert field["pell"]["screening"]
