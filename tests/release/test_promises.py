"""What has been released keeps working."""

import json
import lzma
from pathlib import Path

import pytest

from tests.release.surface import broken, by_shape, surface
from tests.table import Table
from tests.web.served import as_players_see
from warlog.application import Campaign
from warlog.domain.catalogue import every_event
from warlog.domain.encounters import KINDS
from warlog.web.screens import TABS

RELEASES = sorted(each.parent for each in Path(__file__).parent.glob("*/surface.json"))

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@pytest.fixture
def released(release):
    Path("released.warlog").write_bytes(lzma.decompress((release / "campaign.warlog.xz").read_bytes()))
    with Campaign.open("released.warlog") as campaign:
        yield Table(campaign=campaign)


def test_no_command_flag_key_or_event_is_gone_or_changed(release):
    promised = json.loads((release / "surface.json").read_text())
    now = json.loads(json.dumps(surface()))
    # An event whose version has risen is read through its upcaster, which the campaign proves.
    current = {topic: fields for topic, fields in promised["events"].items() if _is_current(topic)}
    assert list(broken(_nameless(promised | {"events": current}), _nameless(now))) == []


def test_a_class_inside_an_event_may_change_its_name_but_not_its_fields(release):
    fields = json.loads((release / "surface.json").read_text())["events"]["fate.zone-laid@1"]
    renamed = json.loads(json.dumps(fields).replace("Zone", "Area"))
    assert renamed != fields
    assert list(broken(by_shape(fields), by_shape(renamed))) == []

    del renamed["Area"]["obstacles"]
    assert list(broken(by_shape(fields), by_shape(renamed))) == ["/zone/$ref/obstacles is gone"]


def test_the_released_campaign_opens_whole(released, release):
    states = json.loads(lzma.decompress((release / "states.json.xz").read_bytes()))
    for entry, state in states.items():
        assert list(broken(state, released.json(f"show --at {entry}"))) == []
    assert len(released.json("log --all")["entries"]) == released.json("check")["entries"]
    assert released.json("note Still here")["text"] == "Still here"


def test_the_released_campaign_holds_every_released_event(released, release):
    rows = released.campaign.journal.rows(range(1, released.campaign.history().tip.number + 1))
    held = set()
    for row in rows:
        held.update(topic for _, _, topic, _ in row.events)
    assert set(json.loads((release / "surface.json").read_text())["events"]) - held == set()


def _nameless(promises):
    return promises | {"events": {topic: by_shape(fields) for topic, fields in promises["events"].items()}}


def _is_current(topic):
    name, _, version = topic.partition("@")
    return every_event()[name].schema_version == int(version)


@pytest.mark.parametrize("kind", KINDS)
def test_a_fight_that_was_left_half_played_has_every_later_feature(released, release, kind):
    states = json.loads(lzma.decompress((release / "states.json.xz").read_bytes()))
    fights = {entry: state["encounter"] for entry, state in states.items() if state["encounter"]}
    released(f"goto {next(entry for entry, fight in fights.items() if fight['kind'] == kind and fight['exchange'])}")
    assert all(released.world.stronghold.name in as_players_see(released.campaign, page) for page in TABS)
    assert released.json("brief")["due"] == released.json("next")["due"]
    assert kind == "challenge" or released.json("forecast --runs 1")["runs"] == 1
    released("thread add Why? --secret", "auto encounter --side both")
    assert released.world.encounter is None
    assert "Why?" not in released("export --detail story") + released("export --detail recap")
