"""The small happenings of the story, each in a sentence: people, threads, aspects and training."""

from collections.abc import Iterable
from typing import NamedTuple

from warlog.domain.core.english import listed, possessive, signed
from warlog.domain.core.events import Recorded
from warlog.domain.model.campaign import aspects, campaign
from warlog.domain.model.characters import hero
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.story import person, thread
from warlog.domain.model.stronghold import stronghold
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.words import quoted, sentence


class Aside(NamedTuple):
    text: str
    secret: bool = False
    is_news: bool = False
    """Whether a recap tells it too."""
    aspects: tuple[str, ...] = ()
    """Those that follow its text, so that a run of such asides can be one sentence."""

    @property
    def marked(self) -> str:
        text = sentence(f"{self.text} {quoted(self.aspects)}") if self.aspects else self.text
        return f"(Secret) {text}" if self.secret else text


def in_a_paragraph(asides: Iterable[Aside]) -> str:
    """Neighbours that differ only in their aspects are told as one."""
    told: list[Aside] = []
    for aside in asides:
        if told and aside.aspects and told[-1]._replace(aspects=aside.aspects) == aside:
            told[-1] = aside._replace(aspects=told[-1].aspects + aside.aspects)
        else:
            told.append(aside)
    return " ".join(each.marked for each in told)


def aside_for(view: EntryView, recorded: Recorded) -> Aside | None:
    """None for an event that is told in some other way, or not at all."""
    kind, _, id = recorded.originator_id.partition("/")
    if kind == person.Person.kind:
        met = view.world.people[id]
        return _of_a_person(view, recorded, met)
    if kind == thread.Thread.kind:
        return _of_a_thread(recorded, view.world.threads[id])
    if isinstance(recorded.event, campaign.NoteRevealed):
        return Aside("A secret came out:")
    if isinstance(recorded.event, stronghold.ThemeWorded) and recorded.event.text:
        return Aside(f"{view.name(id)} became known for", aspects=(recorded.event.text,))
    text = _of_the_realm(view, recorded, id)
    return Aside(sentence(text), is_news=_is_a_failed_rescue(recorded)) if text else None


def _is_a_failed_rescue(recorded: Recorded) -> bool:
    """One that succeeded is in the lead."""
    event = recorded.event
    return isinstance(event, hero.BreakTried) and event.total < event.against


def _of_a_person(view: EntryView, recorded: Recorded, met: person.Person) -> Aside | None:
    profile = met.profile
    known_as = f" ({quoted(profile.aspects)})" if profile.aspects else ""
    where = f" at {view.name(profile.region)}" if profile.region else ""
    match recorded.event:
        case person.PersonMet(listed=False):
            return Aside(f"{met.name}{known_as} came into the story{where}.", met.secret)
        case person.PersonRevealed(secret=False):
            return Aside(f"{met.name}{known_as} came to light{where}.", is_news=True)
        case person.PersonMet(profile=now):
            gained = list(now.aspects)
        case person.PersonChanged(was=was, profile=now):
            gained = [each for each in now.aspects if each not in was.aspects]
        case _:
            gained = []
    if not gained:
        return None
    return Aside(sentence(f"{met.name} became known as {quoted(gained)}"), met.secret)


def _of_a_thread(recorded: Recorded, told: thread.Thread) -> Aside | None:
    match recorded.event:
        case thread.ThreadOpened():
            opening = "A thread opened"
        case thread.ThreadRevealed(secret=False):
            opening = "A thread came to light"
        case thread.ThreadClosed(closed=closed):
            opening = "A thread closed" if closed else "A thread opened again"
        case _:
            return None
    return Aside(sentence(f"{opening}: {told.name}"), told.secret, is_news=True)


def _of_the_realm(view: EntryView, recorded: Recorded, id: str) -> str:
    match recorded.event:
        case aspects.AspectWritten(aspect=aspect):
            is_hers = aspect.side is Side.AUTARCH
            side = "The Autarch" if is_hers else view.name(stronghold.STRONGHOLD)
            return f'{side} gained the aspect "{aspect.name}"'
        case hero.StuntLearned(stunt=stunt):
            return f"{view.name(id)} learned {stunt.name}"
        case hero.SkillRaised(skill=skill, rank=rank):
            return f"{possessive(view.name(id))} {skill.label} rose to {signed(rank)}"
        case hero.RecoveryMade(cleared=True, text=text):
            return f'{view.name(id)} recovered from "{text}"'
        case hero.HeroRenamed(was=was, name=name):
            return f"{was} took the name {name}"
        case hero.BreakTried(team=team, total=total, against=against):
            deed = "broke" if total >= against else "failed to break"
            return f"{listed(map(view.name, team))} {deed} {view.name(id)} out of prison"
        case campaign.PackAdded():
            return "New house rules took effect"
    return ""
