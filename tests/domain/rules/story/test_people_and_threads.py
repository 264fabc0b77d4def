"""People, threads, and what notes are about."""

from pathlib import Path

import pytest

from tests.player import assert_replays
from tests.program import warlog
from warlog.application.queries.list import Listed
from warlog.domain.model.campaign.campaign import NoteMade


@pytest.fixture
def story(table):
    table(
        "npc add 'Odo the Ferryman' --in echo --faction gravewood --aspect 'Owes, Everyone' --skills rapport=3,wits=1",
        "thread add 'Who pays?' --about odo --about echo",
    )
    return table


def test_a_person_is_added_to_and_corrected(story):
    story("npc edit odo --aspect Traitor --skills wits=2 --stunt sneak-attack")
    story.set("people.odo.skills.rapport=0", "people.odo.aspects-=Traitor", "people.odo.region=none")
    odo = story.state["people"]["odo-the-ferryman"]
    assert (odo["skills"], odo["stunts"], odo["region"]) == ({"wits": 2}, ["Sneak Attack"], None)
    assert odo["aspects"] == ["Owes, Everyone"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("npc add 'odo the FERRYMAN'", "already"),
        ("npc add Mira", "already"),
        ("npc add Malthias --skills lore=9", "pack add"),
        ("npc add Malthias --aspect Sly --secret", "no secret"),
        ("npc add Vell --tier hero", "not a hero"),
        ("thread add 'who pays'", "already"),
        ("thread add Other --about zzz", "zzz"),
    ],
)
def test_what_would_be_two_things_under_one_name_is_refused(story, line, reason):
    story.with_heroes().refused(line, reason)


@pytest.mark.parametrize("command", ["add", "edit"])
def test_a_leader_takes_the_tables_aspects(table, command):
    table(f"npc {command} nalah --aspect Bitter", "npc edit nalah --aspect Proud")
    assert table.state["people"]["nalah"]["aspects"] == ["Bitter", "Proud"]


def test_a_note_is_about_all_that_it_names_or_links(story):
    story("note '[[Odo the Ferryman]] met [[Nalah]] by the [[barracks]].' --about gravewood --about pays")
    about = ("gravewood", "thread:who-pays", "person:odo-the-ferryman", "leader:nalah", "development:barracks")
    assert story.event(NoteMade).subjects == about


def test_a_link_that_leads_nowhere_is_kept_and_found_later(table):
    assert "leads nowhere" in table.json("note 'Ask [[Sister Vell|the nun]].'")["warnings"][0]
    assert "Ask the nun." in table("npc add 'Sister Vell'", "show vell")


def test_the_thread_that_has_lain_longest_comes_first(story):
    story.set("season=summer")("thread add Later")
    story.set("season=autumn")
    assert [each["id"] for each in story.json("list threads")["threads"]] == ["who-pays", "later"]
    story("note More --about pays")
    assert [each["id"] for each in story.json("brief")["threads"]] == ["later", "who-pays"]


def test_a_closed_thread_keeps_its_page_and_can_be_opened_again(story):
    assert "closed: Gravewood." in story("thread close pays --how Gravewood.", "show pays")
    assert story.json("brief")["threads"] == []
    story.refused("thread close pays", "closed already")
    assert story.set("threads.pays.closed=no").json("brief")["threads"]


def test_the_start_of_threats_still_means_them(table):
    table("threat add echo skirmish 3", "thread add Plot")
    assert table.set("thr.0.difficulty=5").state["threats"][0]["difficulty"] == 5


@pytest.mark.parametrize("format", ["script", "setup"])
def test_the_story_is_round_tripped(story, format):
    story("npc add Spy --secret --stunt Unlisted", "npc edit nalah --aspect Bitter", "thread add 'The Mole' --about spy")
    story("note Whisper --secret --about pays")
    story(f"reveal {story.campaign.head}", "thread close pays --how Silver.")
    Path("exported").write_text(story(f"export --format {format} --for gm"), "utf-8")
    warlog("-c again.warlog run exported" if format == "script" else "new again.warlog --from exported")
    again = warlog("show --json").json
    assert (again["people"], again["threads"]) == (story.state["people"], story.state["threads"])
    assert "Spy" not in warlog("log --for players").out
    assert_replays(story)


def test_a_person_is_found_before_a_thread_that_is_named_after_them(story):
    story("thread add 'Is Odo lying?'", "note Seen --about odo")
    assert story.event(NoteMade).subjects == ("person:odo-the-ferryman",)
    story("note Heard --about thread:odo")
    assert story.event(NoteMade).subjects == ("thread:is-odo-lying",)


def test_a_link_in_a_title_says_what_the_thread_is_about(story):
    story("thread add 'Is [[Odo]] lying?'", "thread close lying --how '[[Odo|He]] was.'")
    thread = story.world.threads["is-odo-lying"]
    assert (thread.name, thread.about, thread.how) == ("Is Odo lying?", ("person:odo-the-ferryman",), "He was.")


def test_the_list_of_people_gives_a_leaders_faction(table):
    assert "The Empire" in table("npc edit nalah --aspect Bitter", "list npcs")


def test_a_foe_who_is_made_a_person_keeps_their_name_as_it_was_written(table):
    table.with_heroes()
    table("skirmish start --quick", "skirmish foe 'Old Troll' --skills fighting=2", "skirmish end success")
    assert table("npc add old-troll").startswith("Old Troll enters")


def test_the_help_names_every_list(table):
    help = table("list --help")
    assert all(each in help for each in Listed)


def test_the_list_of_people_says_that_a_leader_is_dead(table):
    table.with_heroes()("npc edit hogel --aspect Wary")
    table.mission("assassination hogel", "wren")
    assert "dead" in table("mission end success", "list npcs")
