"""A recap and a story agree with the log, and leave out no change that lasts."""

import re
from collections import Counter

import pytest

from tests.projections.exports.evenings import campaign_of_evenings, events_of
from warlog.domain.core.english import signed
from warlog.domain.model.characters.hero import StatusChanged
from warlog.domain.model.factions.faction import LeaderDied
from warlog.domain.model.regions.region import RegionCeded
from warlog.domain.model.stronghold.stronghold import STRONGHOLD, ArmyChanged, StabilityShifted, UnitMustered
from warlog.domain.model.stronghold.units import counted_units

FATES = {"dead": "died", "captive": "captured", "free": "came home"}
OPENING_A_SENTENCE = r"(?:^|[.!?:*\"(|] ?|^[-#>]+ )"


@pytest.fixture(scope="module", params=[1, 2, 3])
def evenings(request):
    """Each evening's events, and its text at each detail."""
    table = campaign_of_evenings(request.param, 5)
    found = []
    for session in table.campaign.history().labels.sessions:
        texts = {each: table(f"export --session {session} --detail {each}") for each in ("recap", "story", "full")}
        found.append((events_of(table, session), texts))
    return table, found


@pytest.mark.parametrize("detail", ["recap", "story"])
def test_each_change_of_stability_region_army_or_life_is_told_with_its_true_figures(evenings, detail):
    table, found = evenings
    name = table.world.name_of
    for events, texts in found:
        text = texts[detail]
        moves = [each for _, each in events if isinstance(each, StabilityShifted) and each.before != each.after]
        told = re.findall(r"Stability (?:\w+ from (\S+) to|ended where it began, at) ([-+]?\d)", text)
        if moves:
            [(before, after)] = told
            assert (before or after, after) == (signed(moves[0].before), signed(moves[-1].after))
        else:
            assert told == []
        army = {"mustered": Counter(), "lost": Counter(), "gained": Counter()}
        for id, event in events:
            if isinstance(event, UnitMustered):
                army["mustered"][event.unit] += 1
            elif isinstance(event, ArmyChanged):
                army["lost" if event.by < 0 else "gained"][event.unit] += abs(event.by)
            elif isinstance(event, RegionCeded) and STRONGHOLD in (event.before, event.owner):
                assert name(id) in text
                assert event.owner != STRONGHOLD or re.search(rf"Gained:.*{name(id)}", text)
            elif isinstance(event, StatusChanged):
                assert re.search(rf"{name(id)}\b[^.]*{FATES[event.status]}", text)
            elif isinstance(event, LeaderDied):
                assert event.name in text
        for label, what in (("mustered", "mustered"), ("The cost:", "lost"), ("Gained:", "gained")):
            rest_of_the_line = "".join(re.findall(rf"{label}(.*)", text))
            assert all(counted_units(count, unit) in rest_of_the_line for unit, count in army[what].items())


@pytest.mark.parametrize("detail", ["recap", "story"])
def test_every_name_and_quotation_is_in_the_record(evenings, detail):
    table, found = evenings
    known = " ".join([table("export --detail full"), *table.world.names().values(), "Autarch Empire"])
    for _, texts in found:
        prose = re.sub(r"(?ms)^```.*?^```", "", texts[detail])
        within_sentences = re.sub(rf"(?m){OPENING_A_SENTENCE}[A-Z]\w*", " ", prose)
        names = re.findall(r"\b[A-Z][a-z]+", within_sentences) + re.findall(r'"([^"\n]+?)\.?"', prose)
        assert [each for each in names if each not in known and each.removesuffix("s") not in known] == []


def test_a_recap_is_short_and_a_story_is_well_under_half_of_the_record(evenings):
    _, found = evenings
    words = [{detail: len(text.split()) for detail, text in texts.items()} for _, texts in found]
    assert max(each["recap"] for each in words) <= 200
    assert sum(each["story"] for each in words) < 0.4 * sum(each["full"] for each in words)


def test_a_bad_evening_is_not_summed_up_as_its_mission(table):
    table.with_heroes()("session start", "threat add echo skirmish 3", "threat add tarrydale skirmish 3")
    table("season start", "gather --dice food=1", "upkeep end --hungry", "mission plan conquest sightrock")
    table("mission start mira", "mission end success")
    table.set("mira.status=dead", "tam.status=dead", "wren.status=dead")
    lead = table("export --session 1 --detail recap").split("\n\n")[2]
    assert all(each in lead for each in ("hungry", "Echo Lake", "Tarrydale", "unanswered", "Mira, Tam and Wren died"))


def test_the_founding_is_told(table):
    assert "Ana, Ben and Cai founded Highmoor" in table("export --detail recap")


def test_a_campaign_has_a_chapter_a_year_and_its_ending(table):
    table("note First")
    table.set("year=2")("note Second")
    table.set("outcome=defeat")
    book = table("export")
    assert re.findall(r"(?m)^## (.*)", book) == ["Year 1", "Year 2", "The end"]
    assert "ended in defeat" in book.partition("## The end")[2]
