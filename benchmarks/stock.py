"""The same events through stock eventsourcing and eventsourcing-sqlalchemy.

It runs in an environment of its own, which has no warlog. For each line that it reads, it replays
once and prints the events a second.
"""

import gc
import json
import sqlite3
import sys
import tempfile
import time

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event


class Thing(Aggregate):
    """It only keeps the latest fields, which is less work than a real `apply`."""

    def __init__(self) -> None:
        self.latest = None

    @event("Happened")
    def happen(self, name: str, fields: dict) -> None:
        self.latest = name, fields


def main(campaign: str, gc_threshold: str) -> None:
    gc.set_threshold(int(gc_threshold))
    rows = sqlite3.connect(campaign).execute("SELECT originator_id, topic, state FROM events")
    with tempfile.TemporaryDirectory() as folder:
        env = {
            "PERSISTENCE_MODULE": "eventsourcing_sqlalchemy",
            "SQLALCHEMY_URL": f"sqlite:///{folder}/stock.db",
        }
        app = Application(env=env)
        things = {}
        for address, topic, state in rows:
            if address not in things:
                things[address] = Thing()
            things[address].happen(topic, json.loads(state))
        count = len(app.save(*things.values()))
        for _ in sys.stdin:
            began = time.perf_counter()
            for thing in things.values():
                app.repository.get(thing.id)
            print(count / (time.perf_counter() - began), flush=True)


main(*sys.argv[1:])
