from warlog.projections.initials import initials


def test_long_names_that_begin_alike_are_told_apart():
    names = ["Ash Pikes", "Ash Pilgrims", "The Guard of the North Gate", "Levy", "Levy 2", "Lee"]
    assert list(initials({name: name for name in names}).values()) == ["AP", "APi", "GNG", "Le", "L2", "LLe"]


def test_no_two_are_alike():
    assert len(set(initials({str(n): "Raiders" for n in range(50)}).values())) == 50
