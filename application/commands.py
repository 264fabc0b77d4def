"""Every command as a class, named for its words: `UpkeepEnd`, `SkirmishAttack`, `Undo`.

Its fields are its arguments and options, and take what would be typed.
"""

from warlog.application.catalogue import every_declaration
from warlog.domain.core.declarations import Declaration


def __getattr__(name: str) -> type[Declaration]:
    if not name.startswith("_"):
        for words, declaration in every_declaration().items():
            if words.title().replace(" ", "").replace("-", "") == name:
                return declaration
    raise AttributeError(f"There is no command {name}.")
