"""Beginning a hero, whose sheet is then filled in where it stands."""

from typing import Annotated

from starlette.datastructures import QueryParams

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.values import Name
from warlog.domain.rules.characters.creation import AddHero
from warlog.domain.rules.characters.roster import heroes_called
from warlog.web.tasks.task import Bench, Outcome, Task


class MakeHero(Task, words="make a hero"):
    """A name is enough to begin. Their sheet opens next, and leads you through the rest."""

    open_to = Opening(Giver.ANY_PLAYER, "name concept")
    writes = True

    name: Annotated[Name, Argument(Takes.TEXT, "What they are called.")]
    concept: Annotated[
        Name | None, Option(Takes.TEXT, "Who they are in a phrase, such as Poacher Turned Spy.")
    ] = None

    def work(self, bench: Bench) -> Outcome:
        command = AddHero(name=self.name, concept=self.concept)
        with bench.campaign() as campaign:
            report = bench.viewer.play(campaign, command)
            [hero] = heroes_called(campaign.history().world, self.name)
        return Outcome(
            report.sentences,
            entries=1,
            head=report.entry,
            page=f"hero?{QueryParams(id=hero.id)}#who",
        )


TASKS: tuple[type[Task], ...] = (MakeHero,)
