from tests.domain.fate.fights import cards_taken, duel, who


def test_a_characters_name_stands_for_their_zone():
    table = duel(map="S . .", troll={"at": "2,0"})
    table("skirmish move troll")
    assert who(table)["zone"] == "2,0"


def test_enemies_may_let_a_mover_go_for_nothing():
    table = duel(map="S . .", troll={"at": "1,0"})
    table("skirmish move 2,0 --unopposed")
    assert (who(table)["zone"], cards_taken(table)) == ("2,0", 0)
