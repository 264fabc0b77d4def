"""What the pages tell a player in their seat, and the game master about the seats."""

import re

from playwright.sync_api import expect

from tests.web.pages import Offered
from tests.web.test_seats import act, do

STYLE = "(element, property) => getComputedStyle(element)[property]"


def text_of(served, address, id):
    found = re.search(rf'id="{id}".*?>(.*?)</p>', served.ask(address).text, re.DOTALL)
    return re.sub("<.*?>", "", found[1]).strip() if found else ""


def rule(served, **rules):
    act(served, served.gm, {"words": "set the seats", "fields": rules}, None)


def test_only_one_players_code_is_shown_at_a_time(served, gm):
    codes = gm.opens(served.gm + "seats").main.get_by_role("img", name="QR code")
    expect(codes).to_have_count(0)
    for player in ("Ana", "Ben"):
        gm.clicks_on(gm.main.get_by_text(f"Show {player}'s code"))
        expect(codes).to_have_accessible_name(f"{player}'s address, as a QR code")


def test_on_a_phone_the_turn_page_is_laid_out_and_gives_the_odds_in_view(table, served, arrives):
    table.with_heroes().set("step=opening")("mission plan conquest north-oaks")
    table.set("step=prepare")
    ana = arrives("phone", color_scheme="dark").opens(served.seat("Ana"))
    assert len({ana.button(f"Choose {hero}").bounding_box()["width"] for hero in ("Mira", "Tam")}) == 1

    table("mission start mira tam wren", "challenge start", "challenge scene")
    check = ana.sees("to succeed", ana.panel).button("Mira takes on")
    expect(check).to_be_in_viewport()
    expect(ana.page.get_by_role("button", name=check.inner_text().splitlines()[0])).to_have_count(1)
    at_rest = check.evaluate(STYLE, "backgroundColor")
    check.hover()
    assert check.evaluate(STYLE, "backgroundColor") == at_rest


def test_a_hidden_note_is_easily_hidden_and_the_game_master_sees_whose_it_is(served):
    form = served.ask(served.seat("Ben") + "form", {"words": "note"}).json["sheet"]
    assert form.index('name="secret"') < form.index('name="about"')
    do(served, "Ben", "note", 1, text="I pocket the key.", secret=True)
    assert text_of(served, served.gm, "just-now") == "From Ben (seat):"
    assert "From Ben" not in served.ask(served.seat("Ana")).text


def test_a_seat_that_cannot_play_is_told_why(table, served):
    def anas():
        return text_of(served, served.seat("Ana"), "whose")

    table.with_heroes().mission("conquest north-oaks", "mira tam wren")
    assert anas() == "Waiting for the game master"
    table("skirmish start --no-map", "skirmish foe Rat --cap 1")
    table.set("turn=rat")("skirmish attack mira --dice 'rat=---- mira=++++'")
    assert anas() == "Waiting for the game master"
    table("ok")
    table.set("turn=mira")
    assert anas() == "Your turn"
    rule(served, read_only=True)
    assert anas() == "The seats are read-only"


def test_a_player_sees_what_they_have_asked_to_undo_and_hears_a_no(table, served):
    seat = served.seat("Ana")
    do(served, "Ana", "note", 1, text="Rain")
    table("note Hail")
    act(served, seat, {"words": "ask to undo"}, 3)
    assert text_of(served, seat, "plea-1") == "You have asked to take back entry 2. Rain"
    act(served, served.gm, {"words": "decline", "fields": {"player": "Ana"}}, 3)
    told = [text_of(served, each, "plea-1") for each in (seat, served.seat("Ben"), served.gm)]
    assert told == ["The game master lets your entry stand.", "", ""]
    table("note Snow")
    assert not text_of(served, seat, "plea-1")


def test_a_plea_follows_its_entry_through_an_amendment_and_ends_with_it(table, served):
    table("note Sun")
    do(served, "Ana", "note", 2, text="Rain")
    table("note Hail")
    act(served, served.seat("Ana"), {"words": "ask to undo"}, 4)
    table("amend 2 -- note Fog")
    assert "and with it 1 later entry. Rain" in text_of(served, served.gm, "plea-1")
    table("undo 2")
    assert not text_of(served, served.gm, "plea-1")


def test_a_player_chooses_their_own_card_in_a_tile_battle(table, served):
    def cards_offered(player, page):
        offered = Offered(served.ask(served.seat(player) + page).text)
        assert not [pick for pick, _ in offered.picks if pick.startswith("card-")]
        return [post for post in offered.acts if post["words"] == "battle card"]

    table.with_heroes().mission("conquest north-oaks", "mira tam wren")
    table("battle start", "battle add Hob --side enemy --figure bandit", "battle begin")
    hand = list(table.world.encounter.roster["mira"].hand)
    for page in ("turn", "encounter"):
        offered = {(post["fields"]["who"], post["fields"]["card"]) for post in cards_offered("Ana", page)}
        assert offered == {("mira", card) for card in hand}

    head = table.campaign.head
    assert "Ana's to play" in do(served, "Ben", "battle card", head, who="mira", card=hand[1])["error"]["message"]
    assert do(served, "Ana", "battle card", head, who="mira", card=hand[1])["ok"]
    table.refused("battle card hob 1", "Only those of the band")
    table.refused("battle card mira 14", "and no 14")
    table("battle round")
    mira = table.world.encounter.roster["mira"]
    assert (mira.card, mira.next_card) == (hand[1], 0)


def test_the_turn_page_leads_with_a_blow_and_names_what_is_invoked(table, served, arrives):
    table.with_heroes()("skirmish start --no-map", "skirmish foe Rat --cap 1", "aspect add Fog --invokes 1")
    table("skirmish foe Bat --cap 1")
    table.set("turn=mira")
    ana = arrives("phone")
    asked = []
    ana.page.on("request", lambda request: request.url.endswith("/odds") and asked.append(request.post_data_json))
    ana.opens(served.seat("Ana")).sees("to succeed", ana.panel.locator(".go"))
    lead = Offered(ana.panel.inner_html()).acts[0]
    assert lead["words"] == "skirmish attack"
    assert asked[0] == lead
    ana.clicks_on(ana.panel.locator(".go"), re.compile('^.2 for Mira: a free invoke, on "Fog"'))
    assert table.json("log -n 1")["entries"][0]["command"].startswith("invoke fog")


def test_the_game_master_sees_at_once_that_a_seat_typed_its_dice(table, served):
    table.with_heroes()("skirmish start --no-map", "skirmish foe Rat --cap 1")
    table.set("turn=mira")
    assert do(served, "Ana", "skirmish attack", table.campaign.head, targets=["rat"], dice=["mira=++++"])["ok"]
    assert text_of(served, served.gm, "just-now") == "Dice typed by Ana (seat):"


def test_a_second_tap_that_comes_too_late_hears_that_play_has_moved_on(table, served):
    table.with_heroes()("challenge start")
    head = table.campaign.head
    first, second = (act(served, served.seat("Ana"), {"words": "challenge pass"}, head) for _ in range(2))
    assert "told" in first
    assert "moved on" in second["refused"]
    assert "Ben" in act(served, served.seat("Ana"), {"words": "challenge pass"}, head + 1)["refused"]


def due_at(served, address):
    return re.search('<h2 class="due">(.*?)</h2>', served.ask(address).text)[1]


def test_a_player_is_never_told_to_do_what_is_the_game_masters(table, served):
    def read_by(player):
        return due_at(served, served.seat(player))

    table.with_heroes()("season start")
    assert read_by("Ana") == "No threat is pending. The game master rolls the pool."
    table.set("step=prepare")
    assert "pass the season" in due_at(served, served.gm)
    assert read_by("Ana") == "Upkeep is closed. It is time to plan a mission."
    table("mission plan conquest north-oaks", "mission choose mira --player Ana")
    assert read_by("Ana") == due_at(served, served.players) == "Ben and Cai have yet to choose a hero."
    assert read_by("Ben") == "Choose your hero for the mission."
    table("mission choose tam", "mission choose wren")
    assert read_by("Ben") == "The heroes are chosen, and can set out."
    table("mission start")
    assert read_by("Ben") == "Conquest of North Oaks is under way."
    table("battle start")
    assert read_by("Ben") == "The game master is setting up the battle."
    table("undo", "overworld start")
    assert read_by("Ben") == "The game master is placing the armies."
    table("undo", "mission end failure")
    assert read_by("Ben").endswith("The game master ends the season.")


def test_the_game_master_sees_what_the_seats_have_chosen(table, served):
    table.with_heroes().set("step=prepare")("mission plan conquest north-oaks", "mission choose mira --player Ben")
    assert text_of(served, served.gm + "season", "chosen") == "Ben has chosen Mira. Still to choose: Ana and Cai."


def test_players_fill_in_their_own_heroes_side_by_side(table, served):
    def places(player, hero, skill):
        post = {"words": "hero skills", "fields": {"hero": hero, "skills": [f"{skill}=3"]}}
        return act(served, served.seat(player), post, head)

    table("hero add Wren", "hero add Orrin")
    head = table.campaign.head
    table("hero add Odo")
    assert "told" in places("Ana", "wren", "stealth")
    assert "told" in places("Ben", "orrin", "fighting")
    assert "moved on" in places("Cai", "wren", "wits")["refused"]


def test_players_choose_their_heroes_at_the_same_moment(table, served):
    table.with_heroes().set("step=prepare")("mission plan conquest north-oaks")
    head = table.campaign.head
    for player, hero in (("Ana", "mira"), ("Ben", "tam")):
        assert "told" in act(served, served.seat(player), {"words": "mission choose", "fields": {"hero": hero}}, head)


def test_a_player_accepts_a_foes_success_by_name_and_finds_the_hit_filled_in(table, served, arrives):
    table.with_heroes().mission("conquest north-oaks", "mira tam wren")
    table("skirmish start --no-map", "skirmish foe Troll --cap 5")
    table.set("turn=troll")("skirmish attack mira --dice 'troll=++++ mira=----'")
    ana = arrives("phone").opens(served.seat("Ana"))
    ana.clicks_on("Accept Troll's success with style").clicks_on(re.compile("^Mira takes it with.*consequence"))
    expect(ana.sheet.get_by_label("Minor", exact=True).first).to_have_value("Bruised")
    ana.sends().sees("Bruised", ana.panel)
