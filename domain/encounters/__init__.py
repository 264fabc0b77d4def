"""The kinds of encounter. Each is a package here, imported only when a campaign meets it."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

KINDS = tuple(module.name for module in iter_modules(__path__) if module.ispkg)


def load_all() -> None:
    """Declare every command, event and section of content that the games have."""
    import_module("warlog.domain.steps")
    for kind in KINDS:
        load(kind)


def load(kind: str) -> ModuleType:
    """The `rules` module of a kind. A name from a file or a command line is only ever looked up."""
    return import_module(f"{__name__}.{KINDS[KINDS.index(kind)]}.rules")
