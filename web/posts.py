"""What a page posts: a command's words, and its fields or the entries of its form."""

from typing import Any, Self

from pydantic import ConfigDict, ValidationError
from starlette.requests import Request

from warlog.application.catalogue import declarations
from warlog.application.history.misfits import Rerunning
from warlog.application.requests import Edit
from warlog.domain.core import limits
from warlog.domain.core.declarations import Declaration, Takes
from warlog.domain.core.dice.rolls import WantedRoll
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Value
from warlog.domain.rules.commands import Command
from warlog.web.tasks import TASKS

_SEPARATOR = ";"
"""A program may part several values with this."""


class Call(Value):
    """A command, as far as it has been filled in."""

    model_config = ConfigDict(extra="ignore")

    words: str = ""
    fields: dict[str, Any] = {}

    @classmethod
    def of(cls, command: Declaration) -> Self:
        fields = command.model_dump(mode="json", exclude_defaults=True)
        return cls(words=command.words, fields=fields)

    @property
    def declaration(self) -> type[Declaration]:
        """Nothing that a page posts can name a file."""
        first_word, _, _ = self.words.partition(" ")
        found = TASKS.get(self.words) or declarations(first_word).get(self.words)
        if found is None or _names_a_file(found):
            raise Unreadable(f"There is no command {self.words!r} to play here.")
        return found

    def read(self) -> Declaration:
        """A field that is empty has its default."""
        values = {name: value for name, value in self.fields.items() if value not in ("", None)}
        for parameter in self.declaration.parameters():
            typed = values.get(parameter.name)
            if parameter.many and isinstance(typed, str):
                parts = [part.strip() for part in typed.split(_SEPARATOR)]
                values[parameter.name] = [part for part in parts if part]
        return self.declaration.read(values)


class Retyping(Value):
    """A later entry that a command stands in for, while an amendment plays it again."""

    entry: int
    typed: tuple[str, ...] = ()
    """The dice that the table has given for it so far."""
    wanted: tuple[WantedRoll, ...] = ()


class Post(Call):
    """A call, with what the page knew when it sent it."""

    entries: list[tuple[str, str]] | None = None
    """Those of a form, in place of the fields."""
    within: Call | None = None
    """A command that takes this one as its `command`."""
    retyping: Retyping | None = None
    """With this, it is added to the other's `retype` instead."""
    at: int | None = None
    """The entry after which it would be played, if that is not the head."""
    expect: int | str | None = None
    """The head must be this."""
    seen: int | None = None
    """The head that the page showed. Notes may have followed it."""
    edition: str | None = None

    @classmethod
    async def sent_in(cls, request: Request) -> Self:
        body = await body_of(request, limits.FILE_BYTES)
        try:
            return cls.model_validate_json(body)
        except ValidationError:
            raise Unreadable("Post a JSON object with words, fields and expect.") from None

    @property
    def mends(self) -> int | None:
        """The entry that it is to replace, if it is given within an `amend` that does so."""
        if self.within is None or self.retyping or self.within.fields.get("after"):
            return None
        entry = self.within.fields.get("entry")
        return entry if isinstance(entry, int) else None

    def command(self) -> Declaration:
        """The whole of it, inside whatever it is within."""
        inner = self.read()
        if self.within is None:
            return inner
        if self.retyping:
            outer = self.within.read()
            if not (isinstance(outer, Rerunning) and isinstance(inner, Command)):
                raise Unreadable("Only play can stand in for an entry that is played again.")
            return outer.retyping(self.retyping.entry, inner)
        return self.within.but(fields=self.within.fields | {"command": inner}).read()

    def json_for_a_page(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


async def body_of(request: Request, limit: int) -> bytes:
    """It is refused as soon as it passes the limit."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        limits.at_most(limit, len(body), "the size of a request")
    return bytes(body)


def _names_a_file(declaration: type[Declaration]) -> bool:
    """The file that `new` names is for the terminal to make, and is otherwise unused."""
    takes_a_path = any(each.takes is Takes.PATH for each in declaration.parameters())
    return takes_a_path and issubclass(declaration, Edit)
