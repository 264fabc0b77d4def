"""The TOML that people write: set-ups, packs and encounters."""

import re
import tomllib
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from warlog.domain.core import limits
from warlog.domain.core.english import capital
from warlog.domain.core.errors import Mistakes, Unreadable, complaints
from warlog.domain.core.names import slug
from warlog.domain.core.values import plain_dashes

M = TypeVar("M", bound=BaseModel)

_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u201e\u00a0", '""" ')
_MARKDOWN_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_STRING_OR_COMMENT = re.compile(
    r"""
      "{3} (?: [^"\\] | \\. | "(?!"") )*+ "{0,5}
    | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n] | \\. )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*
    """,
    re.VERBOSE | re.DOTALL,
)
_BETWEEN_KEYS = re.compile(r"[=,\n]")
_BARE_VALUE = re.compile(r"(=\s*)(?:(True|False|TRUE|FALSE)\b|([A-Za-z]+ \([-+]?\d+\)))")


def read_toml(text: str, what: str) -> dict[str, Any]:
    """A document within the limits. `what` names it in a refusal, as in "the pack"."""
    limits.at_most(limits.FILE_BYTES, len(text), f"the size of {what}")
    try:
        document = _parsed_or_mended(text)
    except ValueError as error:
        reason = str(error).rstrip(".")
        raise Unreadable(f"Cannot read {what} as TOML: {reason}.") from None
    except RecursionError:
        too_deep = f"The limit on nesting is {limits.NESTING}, and {what} is past it."
        raise Unreadable(too_deep) from None
    limits.at_most(limits.NESTING, _depth(document), "nesting")
    return document


def read_model(text: str, model: type[M], what: str) -> M:
    """A whole file as one model, with every mistake reported at once under its key."""
    try:
        return model.model_validate(plain_keys(read_toml(text, what)))
    except ValidationError as error:
        raise Mistakes(capital(what), complaints(error)) from None


def field_name(key: str) -> str:
    """A key as it was written, such as `Dead Leaders`, as a field: `dead_leaders`."""
    return slug(key).replace("-", "_")


def plain_keys(document: Any) -> Any:
    """The same with its keys in lower case, and underscores for spaces and hyphens."""
    if isinstance(document, dict):
        return {field_name(key): plain_keys(value) for key, value in document.items()}
    if isinstance(document, list):
        return [plain_keys(each) for each in document]
    return document


def _parsed_or_mended(text: str) -> dict[str, Any]:
    try:
        return _parsed(text)
    except ValueError:
        return _parsed(_mended(text))


def _parsed(text: str) -> dict[str, Any]:
    """tomllib needs memory by the square of a dotted key's length, so that is measured first."""
    keys_and_values = _BETWEEN_KEYS.split(_STRING_OR_COMMENT.sub("", text))
    parts = 1 + max(each.count(".") for each in keys_and_values)
    limits.at_most(limits.NESTING, parts, "nesting")
    return tomllib.loads(text)


def _mended(text: str) -> str:
    """Undo what a word processor or a chat does to a file, and the commonest slips in a value."""
    text = plain_dashes(text).translate(_STRAIGHT_QUOTES)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = _BARE_VALUE.sub(_as_toml_value, text)
    return _MARKDOWN_FENCE.sub("", text)


def _as_toml_value(found: re.Match[str]) -> str:
    """`True` is `true`, and `Good (+3)` gets its quotes."""
    equals, boolean, rank = found.groups()
    if boolean:
        return f"{equals}{boolean.lower()}"
    return f'{equals}"{rank}"'


def _depth(document: object) -> int:
    """It stops counting once it is past the limit."""
    depth = 0
    level = [document]
    while level and depth <= limits.NESTING:
        depth += 1
        level = [child for node in level for child in _children(node)]
    return depth


def _children(node: object) -> list[object]:
    if isinstance(node, dict):
        return list(node.values())
    return node if isinstance(node, list) else []
