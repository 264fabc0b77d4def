"""The options that every command takes."""

import getpass
from contextlib import suppress
from dataclasses import dataclass

from warlog.cli.syntax.named_files import from_home
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import whole_number

SHARED_OPTIONS = {
    "-c FILE": "The campaign. Else $WARLOG_CAMPAIGN, else the only *.warlog here",
    "--json": "Print one JSON object",
    "--dry-run": "Show what play or a script would do, and keep nothing",
    "--by NAME": "Who is typing, for the audit",
    "--encoding NAME": "How a file or piped input was saved, if it is not Unicode",
    "--expect ENTRY": "Refuse if play has moved on from that entry",
}
"""As help lists them."""

_FIELD_OF_VALUED = {
    "-c": "campaign",
    "--campaign": "campaign",
    "--by": "by",
    "--expect": "expect",
    "--encoding": "encoding",
}
_FIELD_OF_SWITCH = {"--json": "json", "--dry-run": "dry_run", "--help": "help", "-h": "help"}


@dataclass
class SharedOptions:
    """Those of one line. They may stand anywhere in it, and the last of a kind counts."""

    campaign: str | None = None
    by: str | None = None
    expect: str | None = None
    encoding: str | None = None
    json: bool = False
    dry_run: bool = False
    help: bool = False

    @property
    def expected_head(self) -> int | None:
        return None if self.expect is None else whole_number(self.expect)

    @property
    def author(self) -> str:
        """Who is typing, for the audit: the name that was given, or else the user's login."""
        with suppress(OSError, KeyError):
            return self.by or getpass.getuser()
        return ""

    def take_leading(self, tokens: list[str]) -> None:
        """Take all that stand at the front of the tokens."""
        while tokens and is_shared(tokens[0]):
            if tokens[0] in _FIELD_OF_SWITCH:
                setattr(self, _FIELD_OF_SWITCH[tokens.pop(0)], True)
            else:
                flag, value = take_option(tokens)
                field = _FIELD_OF_VALUED[flag]
                setattr(self, field, from_home(value) if field == "campaign" else value)

    def adopt(self, nested: "SharedOptions") -> None:
        """What is typed within a command after `--` holds for the whole line."""
        self.campaign = nested.campaign or self.campaign
        self.by = nested.by or self.by
        self.expect = nested.expect or self.expect
        self.dry_run = nested.dry_run or self.dry_run


def is_shared(token: str) -> bool:
    """Whether it begins one of these options."""
    return token in _FIELD_OF_SWITCH or flag_of(token) in _FIELD_OF_VALUED


def flag_of(token: str) -> str:
    """`--by` for `--by=Ana`."""
    flag, _, _ = token.partition("=")
    return flag


def take_option(tokens: list[str]) -> tuple[str, str]:
    """Take a flag and its value from the front of the tokens: `--by Ana`, or `--by=Ana`."""
    flag, equals_sign, value = tokens.pop(0).partition("=")
    if equals_sign:
        return flag, value
    if not tokens:
        raise Unreadable(f"{flag} needs a value.")
    return flag, tokens.pop(0)
