import pytest

from tests.domain.encounters.battle.field import Field, band, enemy
from warlog.content.library import library_for
from warlog.domain.auto import next_move
from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.actions.attack import Attack
from warlog.domain.encounters.battle.actions.countered import Press, Relent
from warlog.domain.encounters.battle.actions.defend import Counter, Dodge, Parry
from warlog.domain.encounters.battle.actions.move import Hustle
from warlog.domain.encounters.battle.actions.pursue import Chase, Pursue
from warlog.domain.encounters.battle.tactics import TACTICS
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.play import DiceSource, play
from warlog.domain.trials import restored, saved

WREN = band("Wren", "e5", "e", fight=12, weapons=["sword"])
HOB = enemy("Hob", "f5", "w", fight=12, weapons=["sword"])


def copy_of(field):
    return Game(restored(saved(field.world)), library_for())


def choice(field):
    game = copy_of(field)
    return TACTICS.choose(game, game.world.encounter)


def whose(field):
    return TACTICS.whose(field.world.encounter)


def dealt(enemys_hand):
    field = Field().set_up(band("Wren", "a5"), enemy("Hob", "i5"))
    field(f"battle begin --dice 'wren=13,12,11,10,9 hob={enemys_hand}'")
    return field


def test_the_decision_passes_to_the_defender_and_back(field):
    field.engaged(WREN, HOB)
    assert whose(field) is Side.STRONGHOLD
    field("battle attack hob --dice 3,3,3")
    assert whose(field) is Side.AUTARCH
    field("battle counter --dice 2,2,2", "battle take")
    assert whose(field) is Side.STRONGHOLD
    field("battle relent", "battle pass")
    assert whose(field) is Side.AUTARCH


def test_the_set_up_is_neither_sides_and_the_cards_wait_for_the_band(field):
    assert whose(field.set_up(WREN | {"at": []}, HOB | {"at": []})) is None
    assert whose(dealt("5,4,3,2,1")) is Side.STRONGHOLD


def test_high_cards_are_kept_while_the_enemy_is_far_whatever_it_holds():
    chosen = choice(dealt("5,4,3,2,1"))
    assert dict(chosen.cards) == {"wren": 9}
    assert choice(dealt("13,12,11,10,9")) == chosen


def test_it_strikes_the_one_who_has_turned_their_back(field):
    pell = HOB | {"name": "Pell", "at": ["f4"], "facing": "ne"}
    field.engaged(WREN, HOB, pell)
    assert choice(field) == Attack(target="pell", weapon="sword")


def test_it_hustles_to_spare_itself_a_charge(field):
    field.engaged(WREN | {"at": ["d5"], "move": 14}, HOB)
    assert isinstance(choice(field), Hustle)


@pytest.mark.parametrize(("dice", "answer"), [("4,4,4", Parry), ("1,2,2", Counter)])
def test_it_parries_a_poor_blow_and_counters_one_too_good_to_stop(field, dice, answer):
    field.engaged(WREN, HOB)
    field(f"battle attack hob --dice {dice}")
    assert isinstance(choice(field), answer)


def test_the_nimble_dodge(field):
    field.engaged(WREN, HOB | {"fight": 8, "move": 14})
    field("battle attack hob --dice 4,4,3")
    assert isinstance(choice(field), Dodge)


@pytest.mark.parametrize(("ours", "theirs", "answer"), [(3, 1, Press), (1, 3, Relent)])
def test_it_presses_on_only_when_the_trade_is_in_its_favour(field, ours, theirs, answer):
    field.engaged(WREN | {"out_at": ours}, HOB | {"out_at": theirs})
    field("battle attack hob --dice 3,3,3", "battle counter --dice 2,2,2", "battle take")
    assert isinstance(choice(field), answer)


def test_the_winners_go_after_a_fleer(field):
    field.begun(enemy("Hob", "i5"), band("Wren", "a5"))
    field("battle leave")
    assert whose(field) is Side.STRONGHOLD
    assert choice(field) == Pursue(fleer="hob")
    field("battle pursue hob")
    assert choice(field) == Chase(fleer="hob")


def test_the_enemys_hand_is_forgotten():
    games = [copy_of(dealt(hand)) for hand in ("5,4,3,2,1", "13,12,11,10,9")]
    for game in games:
        TACTICS.forget_secrets(game, game.world.encounter, Chance(1))
    low, high = (game.world.encounter.roster for game in games)
    assert low["hob"].hand == high["hob"].hand
    assert len(low["hob"].hand) == 5
    assert low["wren"].hand == [13, 12, 11, 10, 9]


def test_an_unseen_enemy_cannot_be_guessed(field):
    field.set_up(band("Wren"), enemy("Hob"), kind="ambush", aggressor="enemy")
    game = copy_of(field)
    with pytest.raises(Refused, match="no fair guess"):
        TACTICS.forget_secrets(game, game.world.encounter, Chance(1))


@pytest.mark.parametrize("aggressor", ["band", "enemy"])
@pytest.mark.parametrize("kind", ["clash", "ambush", "massacre", "check", "complication"])
def test_a_whole_battle_ends_with_nothing_refused(field, kind, aggressor):
    people = [
        band("Wren", weapons=["bow", "knife"]),
        band("Odo", weapons=["sword"]),
        enemy("Hob", weapons=["spear"]),
        enemy("Pell", weapons=["sling"]),
    ]
    ground = {"walls": "e4 e5", "cover": "c3 g7"}
    field.set_up(*people, kind=kind, aggressor=aggressor, stunts=[{"name": "Rocks"}], **ground)
    game = copy_of(field)
    for _ in range(1000):
        play(game, next_move(game, list(Side)), DiceSource(seed=1))
        if game.world.encounter is None:
            break
    assert game.world.encounter is None
