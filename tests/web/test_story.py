"""The story, and the page of anything with a name."""

import pytest
from playwright.sync_api import expect

from tests.player import Player
from warlog.application.story import recollection
from warlog.application.story.past import deeds_to
from warlog.application.story.views import views_of
from warlog.domain.model.story.subjects import SubjectKind
from warlog.domain.rules.story.subjects import every_subject, keys_of
from warlog.projections.audience import Audience


def test_the_story_is_written_followed_revealed_and_hidden_on_the_page(served, gm):
    def players_read(text):
        return text in served.ask(served.players + "story").text

    gm.opens(served.gm + "story").clicks_on("Add a person").fills(name="Odo").sends()
    gm.clicks_on("Write a note").fills(text="[[Odo|The ferryman]] took <b>no</b> toll from [[Nobody]].").sends()
    gm.sees("The ferryman took <b>no</b> toll from Nobody.", gm.main)
    expect(gm.main.get_by_role("link", name="Nobody")).to_have_count(0)

    gm.clicks_on(gm.main.get_by_role("link", name="The ferryman"))
    gm.clicks_on("Open a thread")
    expect(gm.sheet.get_by_label("Odo", exact=True)).to_be_checked()
    gm.fills(title="Who pays him?").sends().sees("Who pays him?", gm.main)

    assert players_read("toll")
    gm.clicks_on("Hide this note").sees("Secret", gm.main)
    assert not players_read("toll")
    gm.clicks_on("Reveal this note").sends().sees("Revealed in", gm.main)
    assert players_read("toll")

    gm.clicks_on("Close Who pays him?").fills(how="Gravewood did.").sends().sees("Closed: Gravewood did.", gm.main)
    gm.clicks_on("Add to them").fills(aspects="Owes Everyone").sends().sees("Owes Everyone", gm.main)
    gm.clicks_on("Hide from the players").fills(why="Too soon").sends()
    assert served.ask(served.players + "page?of=person:odo").text.count("No such page") == 2
    gm.clicks_on("Reveal Odo").sends()
    assert players_read("Owes Everyone")


def test_no_page_of_the_players_gives_a_secret_away(table, served):
    table("npc add Zelda --in echo --secret")
    table('thread add "Zeppelins" --about echo --secret')
    table('note "Zebras at [[Echo Lake]]" --secret')
    table('note "All is calm at [[Echo Lake]]"')
    for page in ("story", "page?of=echo-lake"):
        for_players = served.ask(served.players + page).text
        for_the_gm = served.ask(served.gm + page).text
        assert "All is calm" in for_players
        for secret in ("Zelda", "Zeppelins", "Zebras"):
            assert secret in for_the_gm
            assert secret.lower() not in for_players.lower()
    assert served.ask(served.players + "page?of=person:zelda").text == served.ask(served.players + "page?of=person:nobody").text


def test_every_kind_of_subject_has_a_page(table, served):
    table.with_heroes()("npc add Odo")
    table("thread add Tolls")
    with table.campaign.visit():
        subjects = {each.kind: each for each in every_subject(table.campaign.history().game())}
    for subject in subjects.values():
        page = served.ask(f"{served.gm}page?of={subject.key}")
        assert page.status == 200
        assert "Write a note" in page.text, subject


def test_remembered_seasons_give_the_deeds_of_the_whole_log(table):
    player = Player(table.with_heroes(), 1)
    memory = recollection.Recollection()
    for _ in range(4):
        for _ in range(20):
            player.step()
        table("undo 3")
        history = table.campaign.history()
        seasons = memory.parts_to(history, history.head)
        assert [number for season in seasons for number in season] == history.line_to(history.head)
        game = history.game()
        for subject in every_subject(game, [SubjectKind.HERO]):
            annals = (memory.annals(history, each, Audience.GM) for each in seasons)
            deeds = [deed for each in annals for deed in each.deeds(keys_of(game, subject), game.world)]
            assert deeds == deeds_to(history, game, subject, history.head, Audience.GM)
    assert len(seasons) > 1


@pytest.mark.parametrize("page", ["hero?id=mira", "page?of=echo-lake"])
def test_a_page_does_not_read_a_finished_fight_again(table, served, monkeypatch, page):
    table.with_heroes()("skirmish start --quick", "auto encounter --side both", "note Dusk.")
    assert table.world.encounter is None
    fight_ended = table.campaign.head - 1
    first = served.ask(served.gm + page).text
    read = []

    def noting(history, numbers, audience):
        read.extend(numbers)
        return views_of(history, numbers, audience)

    monkeypatch.setattr(recollection, "views_of", noting)
    table("note Dawn.")
    second = served.ask(served.gm + page).text
    assert read == [fight_ended + 1, fight_ended + 2]
    assert ("Skirmish, played by" in first) == ("Skirmish, played by" in second) == page.startswith("hero")


def test_the_briefing_leads_to_the_page_for_what_is_missing_and_gives_no_line_to_type(table, served, gm):
    table("hero add Wren")
    briefing = gm.opens(served.gm + "story").page.locator("#briefing")
    gm.sees("and history). Go to the realm", briefing).sees("Wren has skills to place. Go to the heroes", briefing)
    expect(briefing).not_to_contain_text("\u201c")
