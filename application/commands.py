"""Every command as a class, named for its words: `UpkeepEnd`, `SkirmishAttack`, `Undo`.

Its fields are its arguments and options, and take what would be typed. A command is loaded when it
is first named. Editors and type checkers read commands.pyi, which scripts/generate writes.
"""

from warlog.application import catalogue


def __getattr__(name: str) -> object:
    if name == "__all__":
        return __dir__()
    if declaration := catalogue.by_class_name(name):
        return declaration
    raise AttributeError(f"There is no command {name}.")


def __dir__() -> list[str]:
    return sorted(map(catalogue.class_name, catalogue.every_declaration()))
