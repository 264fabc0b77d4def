"""Secrets that have no telltale name: two games that differ only in one look alike from a seat."""

import json
import re

import pytest

from tests.domain.encounters.infiltration.house import SEER, House
from tests.table import Table, quoted
from tests.web.pages import Offered
from tests.web.served import Served
from tests.web.test_seats import act
from warlog.web.screens import TABS

INCIDENTAL = re.compile(r'data-(edition|seats|table)="[^"]*"')
QUESTIONS = (("show", {}), ("show", {"what": "mission"}), ("show", {"what": "encounter"}), ("log", {}), ("brief", {}))


def with_an_orb(table, zone):
    House("O..T", SEER, table=table)
    table(f"stunt orb-of-scrying {zone}")
    table.set("turn=mira")


def with_a_prepared_mission(table, foe):
    prepared = f'map = "S . ."\n[[foes]]\nname = "{foe}"\nskills = {{ fighting = {len(foe)} }}\nat = "2,0"\n'
    table.set("step=opening")("mission plan conquest north-oaks", f"mission prepare --from {quoted(prepared)}")
    table.set("step=prepare")("mission start mira tam wren")


def all_that_ana_gets(plant, secret, file):
    table = Table(file=file).with_heroes()
    plant(table, secret)
    served = Served(file)
    seat = served.seat("Ana")
    pages = [served.ask(seat + page).text for page in ("turn", *TABS, "commands", "encounter?hand=mira")]
    offered = Offered("".join(pages[:3]))
    replies = [served.ask(seat + route, post).text for post in offered.acts for route in ("form", "odds")]
    for words, fields in (*QUESTIONS, ("forecast", {"runs": 2})):
        replies.append(json.dumps(act(served, seat, {"words": words, "fields": fields}, table.campaign.head)))
    served.stop()
    table.campaign.close()
    return [INCIDENTAL.sub("", each) for each in (*pages, *replies)]


@pytest.mark.parametrize(("plant", "one", "another"), [(with_an_orb, "1,0", "2,0"), (with_a_prepared_mission, "Ox", "Wyrm")])
def test_nothing_that_a_seat_gets_depends_on_the_secret(plant, one, another):
    assert all_that_ana_gets(plant, one, "one.warlog") == all_that_ana_gets(plant, another, "another.warlog")
