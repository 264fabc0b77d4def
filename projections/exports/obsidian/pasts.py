"""The seasons, and the deeds of many subjects, from one reading of the log."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import NamedTuple

from warlog.domain.model.story.subjects import Subject
from warlog.domain.model.world import World
from warlog.projections.accounts.deeds import Deed, _afield, _named_by, _told
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.seasons import Chronicler, SeasonAccount


class Pasts(NamedTuple):
    """Each subject's deeds are those that its page in the terminal has."""

    seasons: list[SeasonAccount]
    deeds: dict[Subject, list[Deed]]


def pasts_of(keys: Mapping[Subject, Set[str]], views: Iterable[EntryView], world: World) -> Pasts:
    """`keys` are all that each subject may be called. Names are those of the world."""
    chronicler = Chronicler()
    deeds: dict[Subject, list[Deed]] = defaultdict(list)
    every_key = set().union(*keys.values())
    for view in views:
        chronicler.see(view)
        if view.is_founding or not any(_told(view, every_key)):
            continue
        concerned = set(_concerned(view))
        for subject, its_keys in keys.items():
            if not concerned.isdisjoint(its_keys):
                told = _told(view, its_keys)
                deeds[subject] += (Deed(view.number, view.moment.date, text) for text in told)
    seasons = chronicler.close()
    for subject, its_keys in keys.items():
        for season in seasons:
            deeds[subject] += _afield(season, its_keys, world)
        deeds[subject].sort(key=lambda deed: deed.entry)
    return Pasts(seasons, deeds)


def _concerned(view: EntryView) -> Iterator[str]:
    for recorded in view.events:
        _, about = view.told(recorded)
        yield from about
        yield from _named_by(recorded.event)
