"""The log's sentences, run together for the chronicle."""

import pytest

from warlog.projections.exports.prose import as_prose


@pytest.mark.parametrize(
    ("sentences", "prose"),
    [
        (["Mira hides.", "Mira waits."], "Mira hides and waits."),
        (["Mira ducks and runs.", "Mira waits."], "Mira ducks and runs and then waits."),
        (["Mira waits."] * 2, "Mira waits, twice."),
        (["Mira waits."] * 3, "Mira waits, 3 times."),
        (["Mira moves to 1,0.", "Mira moves to 2,0."], "Mira moves to 2,0."),
        (["Mira attacks.", "4 against 2: success."], "Mira attacks (4 against 2: success)."),
        (["Mira is out.", "Tam is out."], "Mira and Tam are out."),
        (["Mira marches on.", "Tam marches on."], "Mira and Tam march on."),
        (["Mira parries.", "Tam parries."], "Mira and Tam parry."),
        (["Mira says: no.", "Mira waits."], "Mira says: no. Mira waits."),
        (["It rains.", "It rains."], "It rains. It rains."),
    ],
)
def test_sentences_are_joined(sentences, prose):
    assert as_prose(sentences, ["Mira", "Tam"]) == prose
