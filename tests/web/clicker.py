"""A player who clicks whatever is lit, at random, and checks that it does what it said."""

import json
import random

from playwright.sync_api import expect

from warlog.application.journal.stored_commands import stored_command

LIT = "#page :is([data-act], [data-form], [data-pick])"
GIVING_UP = ("undo", "redo", "concede", "surrender", "end", "dismiss", "set", "auto", "forecast", "pass")
WAY_ON = 0.4
"""How often it takes the way onward, so that play gets somewhere."""
READ = """(lit) => [...document.querySelectorAll(lit)].map((it, index) => ({
    index, post: it.dataset.act ?? it.dataset.form, commits: "act" in it.dataset,
    isWayOn: it.matches("#panel .go"), shown: it.checkVisibility(),
})).filter((it) => it.shown)"""


class Clicker:
    def __init__(self, person, table, seed):
        self.person = person
        self.table = table
        self.chance = random.Random(seed)
        self.played = []

    def clicks(self):
        page = self.person.page
        lit = page.evaluate(READ, LIT)
        ways_on = [each for each in lit if each["isWayOn"]]
        others = [each for each in lit if not each["post"] or json.loads(each["post"])["words"].split()[-1] not in GIVING_UP]
        chosen = self.chance.choice(ways_on if ways_on and self.chance.random() < WAY_ON else others or lit)
        head = self.table.campaign.head
        # It is pressed by key, which reaches a thing that the card of another lies over.
        page.evaluate("window.later += 1000")
        page.locator(LIT).nth(chosen["index"]).press("Enter")
        self.person.rests()
        post = chosen["post"] if chosen["commits"] else None
        if self.person.sheet.count():
            post = self._finishes_the_form()
        expect(self.person.toast.get_by_role("alert")).to_have_count(0)
        self._checks(post and json.loads(post), head)

    def _finishes_the_form(self):
        """It fills in the table's rolls and any words, and sends the form if it can be sent."""
        sheet = self.person.sheet
        while (empty := sheet.locator(".roll:visible").filter(has=self.person.page.locator("input[value='']"))).count():
            row = empty.first
            self.person.clicks_on(*(self._key_of(row) for _ in range(int(row.locator("legend small").inner_text().split()[0]))))
        if not sheet.locator("#send[aria-disabled=false]").count():
            self.person.page.keyboard.press("Escape")
            self.person.rests()
            return None
        post = sheet.locator("form").get_attribute("data-post")
        self.person.sends()
        if sheet.count():
            self.person.clicks_on("Close", within=sheet)
        return post

    def _key_of(self, row):
        keys = self.person.page.locator(f"[id='{row.get_attribute('id')}'] [data-key]:not([data-key=''])")
        return keys.nth(self.chance.randrange(keys.count()))

    def _checks(self, post, head):
        """What is recorded is the command that was on the button, with the dice that were tapped."""
        history = self.table.campaign.history()
        if history.head == head:
            return
        assert post, "Something was played by a click that only picks or opens."
        recorded = stored_command(history.header(history.head).command)
        assert recorded.words == post["words"]
        typed = [
            f"{roll['label']}={roll['faces']}" for roll in self.table.json("log -n 1")["entries"][0]["rolls"] if roll["typed"]
        ]
        assert len(typed) == len(post.get("fields", {}).get("dice", ()))
        self.played.append(recorded.words)
