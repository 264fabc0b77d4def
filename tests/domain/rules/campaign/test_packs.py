"""House rules that come in during a campaign."""

from pathlib import Path

import pytest

from tests.player import Player, assert_replays
from tests.program import ROOT, warlog
from tests.table import Table
from warlog.content.library import Library
from warlog.domain.core.errors import Mistakes
from warlog.domain.encounters import KINDS
from warlog.domain.model.campaign.campaign import Remarked
from warlog.domain.model.characters.stunts import Stunt, known_stunts
from warlog.domain.model.stronghold.developments import Quantity
from warlog.domain.model.stronghold.units import UnitType
from warlog.projections.command_line import quoted

EXAMPLE = (ROOT / "examples/pack.toml").read_text()
CHEAP = "[units.militia]\nprice = {food = 1}\n"


def add(pack):
    return f"pack add {quoted(pack)}"


def militia(table, entry=None):
    return table.campaign.history().game(entry).book.all(UnitType)["militia"]


def remarks(table):
    return " ".join(each.text for each in table.events(Remarked))


def test_a_pack_takes_effect_at_its_entry_and_leaves_the_past_alone(table):
    table.upkeep(food="6,6,1")("muster militia")
    before = table.campaign.head
    state = table.state
    price = militia(table).price
    table(add(CHEAP), "muster militia")
    assert table.stronghold["pool"]["food"] == [6]
    assert militia(table, before).price == price
    assert table.json(f"show --at {before}")["stronghold"] == state["stronghold"]
    assert_replays(table)
    table("undo", "undo")
    assert militia(table).price == price


def test_packs_layer_and_each_is_checked_over_those_before_it():
    table = Table(f"--pack {quoted(CHEAP)}")
    pikes = '[units.pikemen]\narmor = 4\n[units.militia]\nneeds = "drill-yard"\n'
    table.refused(add(pikes), "there is no development 'drill-yard'", status=2)
    table(add("[units.militia]\narmor = 2\n"))
    assert (militia(table).price.food, militia(table).armor) == (1, 2)
    table(add(EXAMPLE), add(pikes))
    assert (militia(table).price.food, militia(table).armor, militia(table).needs) == (3, 2, "drill-yard")


def test_new_regions_and_factions_appear_and_can_be_played(table):
    table.with_heroes()(add(EXAMPLE))
    assert table.state["factions"]["tide-league"]["units"] == {"militia": 6, "archers": 6}
    table.mission("conquest saltmarsh", "mira")("mission end success")
    assert table.world.regions["saltmarsh"].owner == "stronghold"
    assert "saltmarsh" not in table.json("show --at 1")["regions"]


def test_a_region_in_play_takes_its_name_and_yield_and_keeps_its_owner_and_rampart(table):
    table(add('[regions.green-vale]\nname = "Dale"\nyields = {ore = 4}\nowner = "empire"\nrampart = "keep"\n'))
    region = table.world.regions["green-vale"]
    assert (region.name, region.yields.ore, region.yields.total) == ("Dale", 4, 4)
    assert (region.owner, region.rampart) == ("neutral", None)
    assert "set owner.green-vale=empire" in remarks(table)
    assert "set rampart.green-vale=keep" in remarks(table)


def test_a_figure_that_the_pack_does_not_change_stays_as_play_left_it(table):
    table.set("green-vale.yields.food=7")(add('[regions.green-vale]\nname = "Dale"\n'))
    assert table.world.regions["green-vale"].yields.food == 7


def test_a_faction_in_play_takes_its_trade_and_moves_its_ratings_and_keeps_its_army(table):
    army = dict(table.world.factions["sunriders"].army)
    table.set("sunriders.ratings.warfare+=1", "disposition.sunriders=2")
    table(add('[factions.sunriders]\ntrade.pays = "ore"\nratings.warfare = 8\nunits = {militia = 1}\n'))
    faction = table.world.factions["sunriders"]
    assert (faction.trade.pays, faction.ratings["warfare"]) == ("ore", 9)
    assert (faction.army, faction.disposition) == (army, 2)
    assert "set sunriders.units" in remarks(table)


@pytest.mark.parametrize(
    ("held", "section"), [("developments=barracks", "developments.barracks"), ("artifacts=mine", "quests.mine")]
)
def test_what_is_built_or_won_works_as_the_pack_says(table, held, section):
    table(add('[quests.mine]\nfaction = "sunriders"\nconflict = "skirmish"\ndifficulty = 3\n'))
    table.set(held)(add(f'[{section}]\neffects = [{{shape = "bonus", quantity = "mana", amount = 3}}]\n'))
    assert table.world.stronghold.bonus(Quantity.MANA) == 3


def test_a_renamed_stunt_stays_learned_and_answers_to_its_old_name(table):
    table.with_heroes()(add('[stunts.grit]\nname = "True Grit"\nskill = "fighting"\n'), "hero stunt mira grit")
    table(add('[stunts.grit]\nname = "Sand"\n'))
    assert [(each.name, each.source) for each in table.world.heroes["mira"].stunts] == [("Sand", "start")]
    book = table.campaign.history().game().book
    assert [each.name for each in known_stunts(book, ("True Grit",))] == ["Sand"]


def test_a_declared_scheme_keeps_its_terms(table):
    table.set("step=aftermath")("scheme declare warfare")
    scheme = table.world.autarch.plot.scheme
    table(add(f'[schemes.{scheme.id}]\nname = "Other"\n'))
    assert table.world.autarch.plot.scheme == scheme
    assert "keeps its old terms" in remarks(table)


def test_a_stunt_follows_the_pack_in_mid_fight(table):
    table.with_heroes()(add('[stunts.grit]\nskill = "fighting"\n'), "hero stunt mira grit")
    table("skirmish start --no-map --heroes mira", "skirmish foe Troll --cap 1")
    table(add('[stunts.grit]\neffects = [{shape = "bonus", amount = 3, skills = ["fighting"]}]\n'))
    assert "Grit +3" in table("skirmish attack troll --as mira --dice 0 --dice 0")


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_fight_plays_on_under_a_pack_that_empties_every_stunt(table, kind):
    table.with_heroes()(f"{kind} start --quick")
    player = Player(table, seed=1)
    for _ in range(8):
        player.step()
    table(add("".join(f"[stunts.{id}]\neffects = []\n" for id in Library().all(Stunt))))
    for _ in range(15):
        player.step()
    assert not any(stunt.effects for stunt in table.campaign.history().game().book.all(Stunt).values())


@pytest.mark.parametrize(
    ("pack", "reason", "status"),
    [
        ("# Nothing yet\n", "The pack is empty", 2),
        ("[wands.oak]\nprice = 1\n", "wands: there is no such section", 2),
        ('[regions.mira]\nowner = "empire"\n', "The hero Mira has the id mira", 1),
        ('[developments.barracks]\neffects = [{shape = "rampart", kind = "keep"}]\n', "cannot become a rampart", 1),
        ('[foes.hogel]\nfaction = "empire"\n', "cannot change factions", 1),
    ],
)
def test_a_pack_that_does_not_fit_is_refused(table, pack, reason, status):
    table.with_heroes().set("built.barracks=yes", "sunriders.dead_leaders=hogel")
    table.refused(add(pack), reason, status=status)


def test_the_players_do_not_see_a_packs_text(table):
    table(add("# The duke is a spy\n[foes.the-duke]\nskills = {wits = 4}\n"))
    for line in ("log", "--json log", "--json show", "export --format md", "export --format csv"):
        assert "duke" not in table(f"{line} --for players").lower()


def test_a_pack_is_read_in_the_encoding_that_is_given(table):
    Path("pack.toml").write_text('[regions.green-vale]\nname = "Łąka"\n', "windows-1250")
    table("pack add pack.toml --encoding windows-1250")
    assert table.world.regions["green-vale"].name == "Łąka"


@pytest.mark.parametrize(
    "lines",
    [
        ("export --format setup --for gm -o out", "new b.warlog --from out"),
        ("export --format script --for gm -o out", "-c b.warlog run out"),
        ("dump -o out", "load out b.warlog"),
    ],
    ids=["setup", "script", "dump"],
)
def test_an_export_carries_every_pack(lines):
    warlog(f"new a.warlog --name A --players P --pack {quoted(CHEAP)}")
    later = '[regions.green-vale]\nowner = "empire"\nyields = {ore = 3}\n[units.pikemen]\narmor = 4\n'
    for line in (add(EXAMPLE), "set built.drill-yard=yes --why test", add(later), *lines):
        warlog(line)
    for question in ("show", "list units"):
        a, b = (warlog(f"-c {name}.warlog --json {question}").json | {"entry": 0} for name in "ab")
        assert a == b


def test_a_set_ups_mistake_in_a_later_pack_is_reported_under_its_number():
    setup = "[[added_packs]]\nunits.militia.armor = 2\n[[added_packs]]\nunits.militia.armor = -1\n"
    with pytest.raises(Mistakes, match=r"added_packs\[2\]\.units\.militia\.armor"):
        Table(f"--from {quoted(setup)}")
