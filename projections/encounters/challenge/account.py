"""What happened on the way there: each scene, what it cost, and what the heroes prepared."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from warlog.domain.core.english import listed
from warlog.domain.encounters.challenge import events
from warlog.domain.encounters.challenge.actions.advantage import ASPECT
from warlog.domain.encounters.challenge.actions.resolve import SCENE
from warlog.domain.encounters.challenge.pieces import Ending
from warlog.domain.encounters.challenge.state import Challenge
from warlog.domain.fate.events import AspectGone, AspectMade, CheckRolled, CheckSettled, Moved
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.model.fate.checks import Check, Outcome
from warlog.domain.model.fate.terms import Side
from warlog.projections.accounts.encounters import Feat
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.highlights import foremost
from warlog.projections.accounts.words import number, paragraph, quoted, sentence, so_many
from warlog.projections.fate.beats import Beat, predicates, sentences
from warlog.projections.fate.course import (
    JOINED,
    CourseAccountant,
    briefly,
    in_prose,
    labelled,
)
from warlog.projections.fate.placeholders import is_a_named_scene, is_a_written_aspect


@dataclass
class SceneAccount:
    """One challenge scene."""

    heroes: list[str] = field(default_factory=list)
    ending: Ending | None = None
    by: str = ""
    """Who made the latest attempt."""
    help: str = ""
    setback: str = ""
    """The id of the aspect that its failure left."""
    costs: list[Beat] = field(default_factory=list)


class ChallengeAccountant(CourseAccountant):
    def __init__(self, view: EntryView) -> None:
        super().__init__(view)
        self.scenes: dict[str, SceneAccount] = {}
        self.prepared: dict[str, list[str]] = {}
        """By hero, the lasting aspects that they made or added to."""
        self.setbacks: dict[str, str] = {}
        """The names of the Autarch's aspects, by id."""
        self.undone: set[str] = set()
        self._attempted: SceneAccount | None = None
        self._just_failed: SceneAccount | None = None
        self._beats_seen = 0

    def follow(self, view: EntryView, event: object) -> None:
        self._charge_to_the_scene()
        match event:
            case events.SceneOpened() if event.scene.is_challenge:
                self.scenes[event.scene.id] = SceneAccount(list(event.heroes))
            case Moved() if event.zone in self.scenes:
                self.scenes[event.zone].heroes.append(event.who)
            case CheckRolled():
                self._attempted = None
            case CheckSettled() if self.check:
                self._settled(self.check, event.outcome)
            case events.SceneClosed():
                self._closed(view, event)
            case AspectMade(aspect=aspect) if aspect.scope is Scope.MISSION:
                if aspect.side is Side.AUTARCH:
                    self._set_back(aspect.id, aspect.name)
            case events.SetbackReworded() if event.aspect in self.setbacks:
                self.setbacks[event.aspect] = event.name
            case AspectGone():
                self.undone.add(event.aspect)

    def tell(self, view: EntryView) -> None:
        challenge = self.fight(view)
        assert isinstance(challenge, Challenge)
        account = self.account
        if party := self.starters(ours=True):
            wanted = so_many(challenge.wanted, "challenge")
            account.sides = sentence(f"{party} had {wanted} to overcome on the way")
        account.turning_point = briefly(self._turning_point(challenge))
        account.feats += self._feats(challenge)
        titles = {id: challenge.place_name(id) for id in self.scenes}
        named = {id: title for id, title in titles.items() if is_a_named_scene(title)}
        lines = [(title, self._line(self.scenes[id])) for id, title in named.items()]
        # Scenes with no name are counted by hero already.
        account.standout = sentence(self._standout()) if named else ""
        account.course = [*labelled(lines), *in_prose(self._the_rest(challenge, named))]

    def _charge_to_the_scene(self) -> None:
        """Harm that comes of an attempt is told with its scene, though that may have closed."""
        scene = self._attempted
        for beat in self.beats[self._beats_seen :]:
            if scene and beat.whom in scene.heroes and (beat.wounds or beat.fell):
                scene.costs.append(beat)
        self._beats_seen = len(self.beats)

    def _settled(self, check: Check, outcome: Outcome) -> None:
        who = check.actor.who
        if check.purpose == SCENE:
            scene = self.scenes.setdefault(check.about[0], SceneAccount([who]))
            scene.by = who
            scene.help = self.helped(who)
            self._attempted = scene
        elif check.purpose == ASPECT and outcome in (Outcome.SUCCESS, Outcome.STYLE):
            text, scope, _ = check.about
            if scope != Scope.SCENE:
                self.prepared.setdefault(who, []).append(text)

    def _closed(self, view: EntryView, event: events.SceneClosed) -> None:
        scene = self.scenes.get(event.scene)
        if scene is None:
            return
        scene.ending = event.ending
        if event.ending is Ending.FAILED:
            self._just_failed = scene
        elif event.ending is Ending.COMPLETED and self.check and scene.by:
            title = self.fight(view).place_name(event.scene)
            what = title if is_a_named_scene(title) else "a challenge on the way"
            self.weigh_check(self.check, f"{view.name(scene.by)} overcame {what}")

    def _set_back(self, id: str, name: str) -> None:
        self.setbacks[id] = name
        self.undone.discard(id)
        if self._just_failed:
            self._just_failed.setback = id
        self._just_failed = None

    def _line(self, scene: SceneAccount) -> str:
        outcome = self._outcome(scene)
        if not (scene.costs and len(set(scene.heroes)) == 1 and not scene.setback):
            return paragraph([outcome, *sentences(scene.costs, self.cast)])
        joint = "but" if scene.ending is Ending.COMPLETED else "and"
        return sentence(f"{outcome}, {joint} {predicates(scene.costs, self.cast)}")

    def _the_rest(self, challenge: Challenge, named: Collection[str]) -> Iterator[str]:
        """All that is not on the line of a scene with a name."""
        told = [self.scenes[id] for id in named]
        nameless = [scene for id, scene in self.scenes.items() if id not in named]
        yield from sentences([each for each in self.beats if each.verb == JOINED], self.cast)
        yield from self._by_hero(nameless, "other challenge" if told else "challenge")
        yield from self._preparations({scene.setback for scene in told})
        costs = [each for scene in told for each in scene.costs]
        beats = [each for each in self.beats if each not in costs and each.verb != JOINED]
        by_hero = sorted(beats, key=lambda each: list(self.cast).index(each.whom))
        yield from sentences(by_hero, self.cast)
        if self.scenes or self.cut_short:
            yield self._tally(challenge)
        yield self._wiped_out()

    def _wiped_out(self) -> str:
        """Why the mission was lost on the way, whatever was overcome."""
        is_lost = self.account.won is False and not self.cut_short
        return "no hero was left to go on" if is_lost and self.falls else ""

    def _by_hero(self, scenes: list[SceneAccount], noun: str) -> Iterator[str]:
        """Scenes with no name are only counted, under whoever made the last attempt."""
        for id in self.cast:
            endings = Counter(scene.ending for scene in scenes if scene.by == id)
            counts = {"overcame": endings[Ending.COMPLETED], "failed": endings[Ending.FAILED]}
            deeds = []
            for verb, count in counts.items():
                if count:
                    deeds.append(f"{verb} {so_many(count, noun) if noun else number(count)}")
                    noun = ""
            if deeds:
                yield f"{self.name(id)} {listed(deeds)}"

    def _outcome(self, scene: SceneAccount) -> str:
        heroes = self.names(scene.heroes)
        company = self.names(id for id in scene.heroes if id != scene.by)
        leader = self.names([scene.by])
        if scene.ending is Ending.COMPLETED and leader and company:
            return f"{leader} led {company} through{scene.help}"
        if scene.ending is Ending.COMPLETED:
            return f"{heroes} got through{scene.help}"
        if scene.ending is Ending.FAILED:
            return f"{heroes} failed{self._left_behind(scene.setback)}"
        if scene.ending:
            return f"{heroes} left it unfinished"
        return f"{heroes} had yet to get through"

    def _left_behind(self, setback: str) -> str:
        name = self.setbacks.get(setback)
        if not (name and is_a_written_aspect(name)):
            return ""
        until = " until it was overcome" if setback in self.undone else ""
        return f', which gave the Autarch "{name}"{until}'

    def _preparations(self, told: set[str]) -> Iterator[str]:
        for who, aspects in self.prepared.items():
            written = [each for each in dict.fromkeys(aspects) if is_a_written_aspect(each)]
            if written and who in self.cast:
                yield f"{self.name(who)} prepared {quoted(written)}"
        standing = (name for id, name in self.setbacks.items() if id not in told | self.undone)
        if written := [name for name in standing if is_a_written_aspect(name)]:
            yield f"the Autarch gained {quoted(written)}"

    def _tally(self, challenge: Challenge) -> str:
        done = challenge.completed
        if not self.account.over:
            return f"the party had overcome {number(done)} so far" if done else ""
        tally = f"the party overcame {number(done)} in all"
        if not done:
            tally = "the party overcame none"
        elif done < challenge.wanted:
            tally += f", {number(challenge.wanted - done)} short"
        elif not self._wiped_out():
            tally += ", which was enough"
        return f"{tally}, and then {self.cut_short}" if self.cut_short else tally

    def _turning_point(self, challenge: Challenge) -> Iterator[str]:
        yield self._tally(challenge)
        for ending, verb in ((Ending.COMPLETED, "got through"), (Ending.FAILED, "failed at")):
            ids = [id for id, scene in self.scenes.items() if scene.ending is ending]
            titles = [challenge.place_name(id) for id in ids]
            if named := listed(each for each in titles if is_a_named_scene(each)):
                yield f"they {verb} {named}"
        if fell := self.names(each.whom for each in self.falls):
            yield f"{fell} {'was' if len(self.falls) == 1 else 'were'} taken out"
        yield self._wiped_out()

    def _completed(self) -> dict[str, SceneAccount]:
        scenes = self.scenes.items()
        done = {id: scene for id, scene in scenes if scene.ending is Ending.COMPLETED}
        return {id: scene for id, scene in done.items() if scene.by in self.cast}

    def _standout(self) -> str:
        overcome = Counter(scene.by for scene in self._completed().values())
        id = foremost(overcome)
        if not id:
            return ""
        return f"{self.name(id)} led the way through {so_many(overcome[id], 'challenge')}"

    def _feats(self, challenge: Challenge) -> Iterator[Feat]:
        for id, scene in self._completed().items():
            title = challenge.place_name(id)
            if is_a_named_scene(title):
                yield Feat((scene.by,), sentence(f"{self.name(scene.by)} overcame {title}"))


ACCOUNTANT = ChallengeAccountant
