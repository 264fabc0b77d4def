"""Someone at a browser, who goes only by what is on the screen."""

import re

from playwright.sync_api import expect

AT_REST = "body:not([data-busy]) #sheet:not([data-stale])"
LATER = "{ const now = performance.now.bind(performance); window.later = 0; performance.now = () => now() + window.later; }"


class Person:
    def __init__(self, page):
        self.page = page
        self.clicks = 0
        self.errors = []
        self.sheet = page.get_by_role("dialog")
        self.toast = page.locator("#toast")
        self.main = page.get_by_role("main")
        self.panel = page.locator("#panel")
        page.set_default_timeout(10_000)
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        # Two quick clicks on one spot are taken for a double-click, so each click is made a second later.
        page.add_init_script(LATER)

    def opens(self, address):
        self.page.goto(address)
        return self

    def button(self, name, within=None):
        """The first whose name begins so, or fits a pattern."""
        pattern = name if isinstance(name, re.Pattern) else re.compile(f"^{re.escape(name)}".replace("/", r"\/"))
        return (within or self.page).get_by_role("button", name=pattern).first

    def clicks_on(self, *things, within=None):
        """Each is a button's name or a locator. It waits for the page to come to rest."""
        for thing in things:
            target = self.button(thing, within) if isinstance(thing, str | re.Pattern) else thing
            target.wait_for()
            self.page.wait_for_load_state()
            self.page.evaluate("window.later += 1000")
            target.click()
            self.clicks += 1
            self.rests()
        return self

    def opens_the_form(self, title):
        """From the list of all commands."""
        self.clicks_on("All commands")
        return self.clicks_on(self.sheet.get_by_role("button").filter(has=self.page.get_by_text(title, exact=True)).first)

    def fills(self, **fields):
        """Boxes of the open form, by their labels."""
        for label, value in fields.items():
            box = self.sheet.get_by_label(label.replace("_", " ").capitalize(), exact=True).and_(
                self.sheet.locator("input, textarea")
            )
            box.first.fill(str(value))
        return self.rests()

    def chooses(self, *names):
        """Chips of the open form."""
        for name in names:
            self.clicks_on(self.sheet.locator(".chips").get_by_label(name, exact=True).first)
        return self

    def sends(self):
        """The open form, which must be accepted."""
        expect(self.sheet.locator("#send")).to_have_attribute("aria-disabled", "false")
        self.clicks_on(self.sheet.locator("#send"))
        expect(self.toast.get_by_role("alert")).to_have_count(0)
        return self

    def rests(self):
        self.page.wait_for_selector(AT_REST, state="attached")
        return self

    def sees(self, text, within=None):
        expect(within or self.page.locator("body")).to_contain_text(text)
        return self
