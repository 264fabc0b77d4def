"""A game master who overrules a running encounter at random, and checks that play survives it."""

import json

from tests.player import Player
from warlog.application import commands
from warlog.domain.model.campaign.rulings import FigureRuled
from warlog.domain.model.fate.terms import Skill, Slot
from warlog.domain.rules.figures.running import running_places
from warlog.projections.command_line import quoted

WORDS = ("Smoke", "Old Wound", "none")
MORE_KEYS = {"skills": list(Skill), "consequences": list(Slot)}


class Overruler(Player):
    def __init__(self, table, seed, *, lines=None, check=None, **manner):
        """`lines(self)` gives rulings in the kind's own words. `check(table)` runs after each step."""
        super().__init__(table, seed, **manner)
        self.lines = lines or (lambda _: [])
        self.check = check or (lambda _: None)
        self.accepted = []

    def play_out(self, *, rulings=25, share=0.3, limit=3000):
        """Mix so many rulings into play, and then let the encounter end."""
        for _ in range(limit):
            if self.table.world.encounter is None:
                return
            if rulings and self.random.random() < share:
                rulings -= 1
                self.overrule(self.any_ruling())
            else:
                self.step()
            self.check(self.table)
        raise AssertionError(f"The encounter has not ended, after {self.accepted}")

    def overrule(self, line):
        """It is refused and changes nothing, or it is one entry that undo and redo cross exactly."""
        table = self.table
        before = table.snapshot()
        try:
            status, _, _ = table.attempt(line)
        except Exception as error:
            error.add_note(f"{line}\nafter {self.accepted}")
            raise
        if status:
            assert table.snapshot() == before, line
            return
        self.accepted.append(line)
        after = table.snapshot()
        self._check_what_players_hear()
        self.campaign.do(commands.Undo())
        assert table.snapshot() == before, line
        self.campaign.do(commands.Redo())
        assert table.snapshot() == after, line
        if table.world.encounter:
            table("show encounter", "show encounter --for players")

    def any_ruling(self):
        world = self.table.world
        own = list(self.lines(self))
        roll = self.random.random()
        if roll < 0.25 and own:
            return self.random.choice(own)
        if roll < 0.4:
            track = self.random.choice(["", "", "--mental"])
            return f"harm {quoted(self.anyone())} {self.random.randint(1, 5)} {track} --why test"
        if roll < 0.45 and world.heroes:
            status = self.random.choice(["dead", "captive", "free"])
            return f"set heroes.{self.random.choice(list(world.heroes))}.status={status} --why test"
        return f"set {quoted(self._any_change())} --why test"

    def anyone(self):
        """The id of something in the encounter."""
        return self.random.choice([*self.table.world.encounter.names(), "nobody"])

    def _any_change(self):
        """Each figure is as likely as any other, however many subjects have it."""
        world = self.table.world
        by_figure = {}
        for place in running_places(world):
            by_figure.setdefault((place.group.name, place.figure.name), []).append(place)
        alike = self.random.choice(list(by_figure.values()))
        place = self.random.choice(alike)
        if place.figure.key:
            keys = [*(place.read(world) or ()), *MORE_KEYS.get(place.figure.name, ())]
            place = place._replace(key=self.random.choice(keys or [self.anyone()]))
        others = [each._replace(key=place.key).read(world) for each in alike]
        return f"{place}={self._any_value(place.read(world), others)}"

    def _any_value(self, held, others):
        if isinstance(held, bool):
            return "no" if held else "yes"
        if isinstance(held, int):
            return self.random.choice([0, 1, held - 1, held + 1, held + 2])
        if isinstance(held, list):
            kept = self.random.sample(held, self.random.randint(0, len(held)))
            more = self.random.choice([[], [1], [self.anyone()], ["Smoke"]])
            return json.dumps(kept + more)
        cells = list(self.table.state["encounter"].get("zones", ()))
        known = [each for each in others if isinstance(each, str)]
        return self.random.choice([self.anyone(), self.random.choice([*cells, *known, *WORDS])])

    def _check_what_players_hear(self):
        """A figure that their view hides is not announced to them."""
        if not self.table.world.encounter:
            return
        for ruling in self.table.events(FigureRuled):
            theirs = figure_at(self.table.json("show --for players"), ruling.path)
            assert ruling.secret or theirs == figure_at(self.table.state, ruling.path), ruling


def figure_at(state, path):
    for step in path.split("."):
        state = state.get(step) if isinstance(state, dict) else None
    return state


def assert_figures_match_the_json(table):
    """Each running figure is where `show --json` has it."""
    state = table.state
    for place in running_places(table.world):
        if place.path[0] == "encounter" and str(place) != "encounter.aspects":
            held = json.loads(json.dumps(place.read(table.world)))
            shown = figure_at(state, str(place))
            has_one_rank_in_all = place.figure.name == "skills" and shown == {}
            assert shown == held or has_one_rank_in_all, str(place)
