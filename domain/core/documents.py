"""The TOML that people write: set-ups, packs and encounters."""

import re
import tomllib
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from warlog.domain.core import limits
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
    limits.at_most(limits.FILE_BYTES, len(text), f"the size of {what}")
    try:
        try:
            document = _parsed(text)
        except ValueError:
            document = _parsed(_MARKDOWN_FENCE.sub("", _as_a_word_processor_found_it(text)))
    except ValueError as error:
        raise Unreadable(f"Cannot read {what} as TOML: {str(error).rstrip('.')}.") from None
    except RecursionError:
        raise Unreadable(
            f"The limit on nesting is {limits.NESTING}, and {what} is past it."
        ) from None
    limits.at_most(limits.NESTING, _depth(document), "nesting")
    return document


def read_model(text: str, model: type[M], what: str) -> M:
    """A whole file as one model, with every mistake reported at once under its key."""
    try:
        return model.model_validate(plain_keys(read_toml(text, what)))
    except ValidationError as error:
        raise Mistakes(what[:1].upper() + what[1:], complaints(error)) from None


def field_name(key: str) -> str:
    return slug(key).replace("-", "_")


def plain_keys(document: Any) -> Any:
    """The same with its keys in lower case, and underscores for spaces and hyphens."""
    if isinstance(document, dict):
        return {field_name(key): plain_keys(value) for key, value in document.items()}
    return [plain_keys(each) for each in document] if isinstance(document, list) else document


def _parsed(text: str) -> dict[str, Any]:
    """tomllib needs memory by the square of a dotted key's length, so that is measured first."""
    keys_and_values = _BETWEEN_KEYS.split(_STRING_OR_COMMENT.sub("", text))
    parts = 1 + max(each.count(".") for each in keys_and_values)
    limits.at_most(limits.NESTING, parts, "nesting")
    return tomllib.loads(text)


def _as_a_word_processor_found_it(text: str) -> str:
    plain = plain_dashes(text).translate(_STRAIGHT_QUOTES).replace("\r\n", "\n").replace("\r", "\n")
    return _BARE_VALUE.sub(lambda m: m[1] + (m[2].lower() if m[2] else f'"{m[3]}"'), plain)


def _depth(document: object) -> int:
    depth, level = 0, [document]
    while level and depth <= limits.NESTING:
        depth += 1
        tables = [value for each in level if isinstance(each, dict) for value in each.values()]
        level = tables + [value for each in level if isinstance(each, list) for value in each]
    return depth
