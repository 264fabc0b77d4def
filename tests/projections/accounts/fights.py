"""Reading the account of a Fate fight, and what must hold of every one."""

import re

from tests.player import Player
from tests.table import Table
from warlog.application.story.views import views_of
from warlog.domain.fate.events import Absorbed
from warlog.projections.accounts.seasons import seasons_of
from warlog.projections.audience import Audience
from warlog.projections.page import Facts

MADE_UP = re.compile(
    r"\d,\d|[{}]|Scene \d|Gone Wrong|Setback at|Upper Hand|An Edge for|Turn for the Worse|"
    r"\b(Minion|Delegate|Guard|Leader|Boss|Wrath|Belief|Culture)\b|  |\.\.| [,.]"
)


def accounts(table, audience=Audience.GM, since=0, until=None):
    history = table.campaign.history()
    numbers = [each for each in history.line_to(until or history.head) if each > since]
    return [each for season in seasons_of(views_of(history, numbers, audience)) for each in season.encounters]


def account(table, since=0):
    return accounts(table, since=since)[-1]


def course(account):
    lines = []
    for block in account.course:
        lines += [f"{label}: {text}" for label, text in block.pairs] if isinstance(block, Facts) else [block.text]
    return lines


def feats(account):
    return [each.text for each in account.feats]


def played(kind, starts):
    """The account of each of the test player's fights, with its last state. The common checks are made."""
    table = Table(seed=5).with_heroes()
    fights = []
    for seed, start in enumerate(starts):
        table(f"{kind} start {start} --difficulty {1 + seed % 4}")
        address = table.world.encounter.address
        first = table.campaign.head
        Player(table, seed, sensible=0.8).finish_encounter()
        history = table.campaign.history()
        entries = list(history.walk([each for each in history.line_to(history.head) if each >= first]))
        events = [each.event for entry, _ in entries for each in entry.events]
        fights.append((entries[-1][1].at(address), events))
        for hero in table.world.heroes:
            table.set(f"heroes.{hero}.status=free", f"heroes.{hero}.consequences=[]")
    for audience in Audience:
        for told, (fight, events) in zip(accounts(table, audience), fights, strict=True):
            _assert_agrees(told, fight, events)
            yield told, fight


def _assert_agrees(told, fight, events):
    story = " ".join(course(told))
    deed = told.longshot.deed if told.longshot else ""
    for text in (told.sides, told.turning_point, told.standout, story, deed, *feats(told)):
        assert not MADE_UP.search(text), text
    assert len(told.turning_point.split()) <= 45
    assert not told.standout or told.standout not in story
    wounds = [(each.who, text) for each in events if isinstance(each, Absorbed) for _, text in each.consequences]
    for who, wound in wounds:
        assert not fight.characters[who].is_hero or f'"{wound}"' in story
    for named in re.findall(r'\((".*?")\)', story):
        assert set(re.findall(r'"(.*?)"', named)) <= {wound for _, wound in wounds}
    for feat in told.feats:
        assert set(feat.ids) <= set(fight.characters)
        if re.search("took out|taken out|silenced", feat.text):
            assert fight.characters[feat.ids[0]].out
    for who in fight.fallen:
        assert any(who.id in feat.ids for feat in told.feats) or who.name in story
