"""Commands and rolls as an entry keeps them."""

import pytest

from tests.table import command
from warlog.domain.core.errors import FileTrouble
from warlog.domain.stored import store_command, stored_fields, stored_rolls, stored_words


def test_a_command_is_stored_as_its_words_and_what_was_given():
    stored = store_command(command("threat remove echo"))
    assert stored_words(stored) == "threat remove"
    assert stored_fields(stored) == {"threat": "echo"}


@pytest.mark.parametrize("read", [stored_fields, stored_rolls])
@pytest.mark.parametrize("text", ["", "[1]"])
def test_damaged_text_is_trouble_with_the_file(read, text):
    with pytest.raises(FileTrouble, match="unreadable"):
        read(text)
