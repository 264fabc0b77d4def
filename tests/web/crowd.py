"""Eight phones acting at random and at once: `python -m tests.web.crowd [ACTIONS]`.

A campaign has five players at most, so three seats are open on two phones each.
"""

import os
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from threading import Event

from tests.program import ROOT, warlog
from tests.table import Table
from tests.web.pages import Offered
from tests.web.served import Served
from warlog.application import Campaign
from warlog.domain.stored import stored_words

PLAYERS = ("Ana", "Ben", "Cai", "Dee", "Eli")
PHONES = 8
POLL_SECONDS = 0.3
"""As a page's script waits."""
PAGES = ("", "season", "encounter")


class Crowd:
    def __init__(self, file, actions):
        self.table = Table(players=",".join(PLAYERS), file=file)
        self.table(f"hero import '{ROOT / 'examples/roster.csv'}'", "set stability=5 units.infantry=6 --why test")
        self.served = Served(file)
        self.file = file
        self.actions = actions
        self.kept = []
        """Who was told that what had been played, and when."""
        self.refusals = Counter()
        self.lags = []
        self.is_over = Event()

    def play(self):
        first = self.table.campaign.head
        seats = list(islice(cycle(PLAYERS), PHONES))
        with ThreadPoolExecutor(PHONES + 1) as pool:
            phones = [pool.submit(self._phone, player, seed) for seed, player in enumerate(seats)]
            phones.append(pool.submit(self._game_master))
            for each in phones:
                each.add_done_callback(lambda _: self.is_over.set())
            for each in phones:
                each.result()
        self.served.stop()
        journal = self.table.campaign.journal
        return list(journal.headers(range(first + 1, journal.tip() + 1)))

    def _phone(self, player, seed):
        chance = random.Random(seed)
        address = self.served.seat(player)
        drawn_at = time.perf_counter()
        while len(self.kept) < self.actions and not self.is_over.is_set():
            asked_at = time.perf_counter()
            offered = Offered(self.served.ask(address + chance.choice(PAGES)).text)
            unseen = [when for _, _, when in self.kept[-PHONES * 4 :] if drawn_at < when < asked_at]
            self.lags += [time.perf_counter() - when for when in unseen[:1]]
            drawn_at = asked_at
            note = {"words": "note", "fields": {"text": f"{player} was here"}}
            plays = [each for each in offered.acts if each["words"] not in ("undo", "forecast", "show", "why")]
            if plays or chance.random() < 0.1:
                self._act(address, player, chance.choice([*plays, note]), offered.head)
            self.is_over.wait(POLL_SECONDS)

    def _act(self, address, player, post, seen):
        reply = self.served.ask(address + "act", {**post, "seen": seen}).json
        if "told" in reply:
            self.kept.append((player, post["words"], time.perf_counter()))
        else:
            self.refusals["stale" if "moved on" in reply.get("refused", "") else str((post, reply))] += 1

    def _game_master(self):
        """From a terminal, so as to move the seasons on and play the foes."""
        table = Table(campaign=Campaign.open(self.file))
        while not self.is_over.wait(POLL_SECONDS):
            if table.world.campaign.outcome:
                table.attempt("goto 3")
            elif table.attempt("auto")[0]:
                table.attempt(table.offered[0])
        table.campaign.close()

    def lost_or_doubled(self, headers):
        """What the seats were told was played, against what the journal has from them."""
        told = Counter((player, words) for player, words, _ in self.kept)
        seated = [(player, each) for each in headers for player in PLAYERS if player in each.author]
        stored = Counter((player, stored_words(each.command)) for player, each in seated)
        return (told - stored) + (stored - told)


if __name__ == "__main__":
    os.chdir(tempfile.mkdtemp())
    os.environ["XDG_CONFIG_HOME"] = tempfile.mkdtemp()
    crowd = Crowd("crowd.warlog", int(sys.argv[1]) if sys.argv[1:] else 2000)
    wrong = crowd.lost_or_doubled(crowd.play())
    lags = sorted(crowd.lags)
    print(f"Played: {len(crowd.kept)}, of which notes: {sum(words == 'note' for _, words, _ in crowd.kept)}")
    print(f"Lost or doubled: {wrong.total()}. Refused: {dict(crowd.refusals)}")
    print(f"A page followed in {lags[len(lags) // 2]:.2f} s at the median, and {lags[-1]:.2f} s at worst.")
    print(f"Over a second: {sum(lag > 1 for lag in lags)} of {len(lags)}")
    print(warlog("-c crowd.warlog check").out)
