"""Whatever is declared anywhere is listed, so that nothing works only once it has been imported."""

import pkgutil
from collections import Counter
from importlib import import_module

import pytest

from warlog.cli.catalogue import every_declaration
from warlog.domain.catalogue import aggregate_class, every_event, every_listing
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.events import Aggregate, Event
from warlog.domain.core.rulebook import Listing


def declared(base, name):
    """Every class that gives itself this stored name. The pages' tasks are listed apart."""
    packages = ("warlog.domain", "warlog.application", "warlog.cli")
    for package in map(import_module, packages):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    found = set()
    waiting = [base]
    while waiting:
        kind = waiting.pop()
        waiting += kind.__subclasses__()
        if name in vars(kind) and kind.__module__.startswith(packages):
            found.add(kind)
    uses = Counter(vars(kind)[name] for kind in found)
    assert [each for each, count in uses.items() if count > 1] == []
    return {vars(kind)[name]: kind for kind in found}


@pytest.mark.parametrize(
    ("base", "name", "listed"),
    [(Event, "topic", every_event), (Listing, "section", every_listing), (Declaration, "example", every_declaration)],
)
def test_all_that_is_declared_is_listed_under_a_name_of_its_own(base, name, listed):
    assert set(declared(base, name).values()) == set(listed().values())


def test_every_aggregate_is_found_by_its_kind():
    kinds = declared(Aggregate, "kind")
    assert {kind: aggregate_class(kind) for kind in kinds} == kinds
