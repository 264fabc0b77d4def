"""How much a log tells. It is apart, so that `export --help` loads no writer."""

from warlog.domain.core.values import Choice


class Detail(Choice):
    """A recap fits one message, a story has no dice, and the full record has them all."""

    RECAP = "recap"
    STORY = "story"
    FULL = "full"
