"""What a page offers, read from its HTML."""

import json
from html.parser import HTMLParser


class Offered(HTMLParser):
    """The posts of its buttons, and the picks and addresses that lead to more."""

    def __init__(self, html):
        super().__init__()
        self.acts = []
        self.forms = []
        self.picks = []
        self.addresses = []
        self.head = None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        it = dict(attributes)
        if "data-head" in it:
            self.head = int(it["data-head"])
        if "data-act" in it:
            self.acts.append(json.loads(it["data-act"]))
        if form := it.get("data-form") or it.get("data-post"):
            self.forms.append(json.loads(form))
        if "data-pick" in it:
            self.picks.append((it["data-pick"], it["data-value"]))
        if "data-open" in it:
            self.addresses.append(it["data-open"])

    @property
    def words(self):
        posts = [*self.acts, *self.forms]
        return {post["words"] for post in posts} | {post["within"]["words"] for post in posts if "within" in post}


class Entries(HTMLParser):
    """What a browser would send of a form, as it was drawn."""

    def __init__(self, html):
        super().__init__()
        self.entries = []
        self._name = None
        self._is_in_text = False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        it = dict(attributes)
        self._is_in_text = tag == "textarea"
        if tag in ("select", "textarea"):
            self._name = it["name"]
        elif tag == "option" and "selected" in it:
            self.entries.append((self._name, it["value"]))
        elif tag == "input" and "name" in it and ("checked" in it or it.get("type") not in ("checkbox", "radio")):
            self.entries.append((it["name"], it.get("value", "on")))

    def handle_data(self, data):
        if self._is_in_text:
            self.entries.append((self._name, data.removeprefix("\n")))
        self._is_in_text = False
