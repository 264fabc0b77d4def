import re

import pytest

from warlog.application.catalogue import every_declaration
from warlog.web.wording import deed_of, hint_of, plain


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("`set options.powers=on --why TEXT` turns them on.", "\u201cSet options: powers to on\u201d turns them on."),
        ("`set quests.host=HERO` passes it on.", "\u201cSet quests: host\u201d passes it on."),
        ("`set heroes.tam.stunts+=feint`", "\u201cSet heroes: tam: stunts with feint\u201d"),
        ("Give either --from FILE or --discard.", "Give either \u201cFile\u201d or \u201cDiscard\u201d."),
        ("`note --about` adds to it.", "\u201cNote\u201d adds to it."),
        ("`hero add NAME --skills fighting=4`", "\u201cHero add\u201d"),
        ("`--units extra.infantry=2` brings some.", "\u201cUnits\u201d brings some."),
        ("Mira rolled --+0 (-1).", "Mira rolled --+0 (-1)."),
    ],
)
def test_a_page_does_not_speak_the_terminals_syntax(written, read):
    assert plain(written) == read


@pytest.mark.parametrize(
    ("words", "deed"),
    [
        ("season start", "Start the season"),
        ("hero import", "Import the heroes"),
        ("skirmish attack", "Attack"),
        ("hero aspect", "Write the aspect"),
        ("session start", "Start the evening"),
        ("npc add", "Add the person"),
    ],
)
def test_a_forms_button_begins_with_its_verb(words, deed):
    assert deed_of(every_declaration()[words]) == deed


def test_no_forms_button_is_a_commands_two_words():
    assert [words for words, each in every_declaration().items() if " " in words and deed_of(each).lower() == words] == []


def test_no_hint_speaks_the_terminals_notation():
    hints = [hint_of(each) for declaration in every_declaration().values() for each in declaration.parameters()]
    assert "A development, a unit, feed or festival." in hints
    assert [hint for hint in hints if re.search(r":N|LENDER|FIRST|WHEN", hint)] == []
