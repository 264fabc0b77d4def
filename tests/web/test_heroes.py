"""The troupe, and a hero's sheet that is edited in place."""

import openpyxl

from tests.web.pages import Offered
from warlog.domain.model.fate.terms import Skill
from warlog.projections.odds.stage import Stage
from warlog.projections.preview import is_accepted
from warlog.web.posts import Post

TEN = ("Fighting", "Athletics", "Physique", "Will", "Wits", "Command", "Lore", "Stealth", "Tactics", "Rapport")


def sheet(served, id, address=None):
    return served.ask(f"{address or served.gm}hero?id={id}").text


def test_a_hero_is_made_from_nothing_by_clicking(table, served, gm):
    table("hero add Tam", "aspect add Rumours --invokes 2")
    gm.opens(served.gm + "heroes").clicks_on("Make a hero").fills(name="Aldith", concept="A Smith").sends()
    gm.sees("Which skill is Great (+4)?").clicks_on("Fill a gap at +1", "Place Rapport at +1")
    gm.clicks_on(*(f"Place {skill}" for skill in TEN[:-1]))
    gm.sees("+2 when attacking with Fighting", gm.main).clicks_on("Learn Powerful Attack")
    gm.clicks_on("What keeps making life hard").fills(text="Never Steps Back").sends()
    gm.clicks_on("Who brings out their best?").fills(text="He Guards My Left")
    gm.sheet.get_by_label("Other", exact=True).select_option(label="Tam")
    gm.sheet.get_by_label("Skill", exact=True).select_option(label="Fighting")
    gm.sends().sees("Fighting, with Tam", gm.main)
    gm.clicks_on("Gain an asset").fills(name="Greyfell")
    for pull, skill, text in (("Helpful", "Survival", "Good Nose"), ("Hindering", "Stealth", "Barks")):
        gm.sheet.get_by_label(f"{pull}: skill").select_option(label=skill)
        gm.sheet.get_by_label(f"{pull}: wording").fill(text)
    gm.rests().sends().sees("Good Nose Survival", gm.main)
    hero = table.world.heroes["aldith"]
    assert [hero.rank(Skill(skill.lower())) for skill in TEN] == [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
    assert [stunt.name for stunt in hero.stunts] == ["Powerful Attack"]
    assert hero.aspects == {"concept": "A Smith", "trouble": "Never Steps Back"}


def test_heroes_come_from_the_example_roster_and_from_a_chosen_workbook(table, served, gm, tmp_path):
    gm.opens(served.gm + "heroes").clicks_on("Use the example heroes").sees("Brannoc", gm.main)
    workbook = openpyxl.Workbook()
    workbook.active.append(["Name", "Lurking"])
    workbook.active.append(["Yara", 4])
    workbook.save(tmp_path / "roster.xlsx")
    gm.clicks_on("Import from a file")
    gm.sheet.locator("[type=file]").set_input_files(tmp_path / "roster.xlsx")
    gm.sees("could not place", gm.sheet)
    gm.sheet.get_by_label("Map 1: what").fill("Lurking")
    gm.sheet.get_by_label("Map 1: value").fill("stealth")
    gm.rests().sends().sees("Yara +4", gm.main)
    assert len(table.world.heroes) == 7


def test_an_offer_that_promises_a_choice_opens_it(table, served):
    table("hero add Mira --skills fighting=4")
    table.set("heroes.mira.waiting_advances=1", 'unworded_aspects={"side": "autarch", "invokes": 2, "cause": "Fear"}')
    offered = Offered(served.ask(served.gm + "season").text)
    choices = {"hero stunt", "hero train", "aspect add"}
    assert choices <= {post["words"] for post in offered.forms}
    assert not choices & {post["words"] for post in offered.acts}


def test_a_sheet_trains_heals_and_raises(table, served):
    table.with_heroes()("hero hurt mira --minor Limp")
    table.mission("conquest north-oaks", "mira tam wren")("mission end success")
    table.set("heroes.mira.waiting_advances=1", "heroes.mira.advances.wits=2")

    def click(words, **fields):
        post = {"words": words, "fields": {"hero": "mira", **fields}}
        assert post in Offered(sheet(served, "mira")).acts
        assert "told" in served.ask(served.gm + "act", post | {"seen": table.campaign.head}).json

    rank = table.world.heroes["mira"].rank(Skill.WITS)
    click("hero train", skills=["wits"])
    click("hero raise", skill="wits")
    click("hero recover", consequence="minor")
    assert table.world.heroes["mira"].rank(Skill.WITS) == rank + 1
    assert table.world.heroes["mira"].consequences == {}


def test_nothing_on_a_sheet_is_refused_at_any_step(table, served):
    table.with_heroes()("hero add Nia --skills lore=4", "hero add Oswin", "hero add Isolde", "hero retire oswin")
    table.set("heroes.mira.waiting_advances=2", "heroes.wren.status=captive", "heroes.isolde.status=dead")
    given = set()
    for go_on in (
        lambda: table.upkeep(food="6"),
        lambda: table.mission("conquest north-oaks", "mira tam nia"),
        lambda: table("skirmish start"),
    ):
        go_on()
        stage = Stage(table.campaign.history().game())
        for id in table.world.heroes:
            offered = Offered(sheet(served, id))
            given |= offered.words
            whole = [*offered.acts, *(post for post in offered.forms if post["words"] in ("hero retire", "hero rescue"))]
            commands = [Post(**post).read() for post in whole if post["words"].startswith("hero")]
            assert [command for command in commands if not is_accepted(stage, command)] == []
    assert {"hero rescue", "hero return", "hero retire", "hero skills", "hero stunt", "hero hurt"} <= given


def test_players_read_a_sheet_without_its_secrets_or_its_buttons(table, served):
    table.with_heroes()('note "<b>Brave</b>" --about mira', "note Traitor --about mira --secret")
    assert "Traitor" in sheet(served, "mira")
    page = sheet(served, "mira", served.players)
    assert "&lt;b&gt;Brave" in page
    assert "Traitor" not in page
    assert Offered(page).words == set()
    assert Offered(served.ask(served.players + "heroes").text).words == set()


def test_the_troupe_shows_wounds_and_absence_and_a_sheet_from_before_joining_says_so(table, served):
    table.with_heroes()('hero hurt tam --major "Torn Shoulder"')
    table.set("heroes.wren.status=captive")
    page = served.ask(served.gm + "heroes").text
    assert "Torn Shoulder (major)" in page
    assert "Captive" in page
    assert "Wren&nbsp;" not in page
    assert "No such hero" in sheet(served, "mira&at=1")


def test_a_sheet_says_why_a_hero_has_no_stunt_to_pick(table, served):
    table("hero add Orrin --skills physique=4")
    assert "and Physique has none to pick." in served.ask(served.gm + "hero?id=orrin").text
