"""Notes, people and threads."""

from collections.abc import Iterable, Iterator
from typing import Any

from warlog.domain.core.english import listed, signed
from warlog.domain.model.campaign.campaign import NoteMade, NoteRevealed
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.story import person, thread
from warlog.domain.model.story.person import Person, Profile
from warlog.domain.model.story.subjects import link_key, linked_names, without_links
from warlog.domain.model.story.thread import Thread
from warlog.projections.narration import (
    Narration,
    Narrator,
    Sentence,
    Sentences,
    Weight,
    Wordings,
    detail,
    headline,
)

narrates = Wordings()

narrates.nothing_of(person.PersonHurt, thread.ThreadTouched)


def keys_in(note: NoteMade | NoteRevealed) -> set[str]:
    """All that a note is filed under."""
    return {*note.subjects, *map(link_key, linked_names(note.text))}


@narrates(NoteMade)
def note(event: NoteMade, narrator: Narrator[Any]) -> Narration:
    narrator.about.update(keys_in(event))
    return Sentence(without_links(event.text), Weight.NOTE, secret=event.secret)


@narrates(NoteRevealed)
def note_revealed(event: NoteRevealed, narrator: Narrator[Any]) -> Sentences:
    narrator.about.update(keys_in(event))
    yield "A secret comes out."
    yield Sentence(without_links(event.text), Weight.NOTE)


@narrates(person.PersonMet)
def met(event: person.PersonMet, narrator: Narrator[Person]) -> Sentences:
    name = _filed(narrator)
    if event.listed:
        yield from _changes(Profile(name=name), event.profile, narrator)
        return
    where = _whereabouts(event.profile, narrator)
    yield f"{name}{where} enters the story."
    plain = Profile(name=name, faction=event.profile.faction, region=event.profile.region)
    yield from _changes(plain, event.profile, narrator)


@narrates(person.PersonChanged)
def changed(event: person.PersonChanged, narrator: Narrator[Person]) -> Sentences:
    _filed(narrator)
    return _changes(event.was, event.profile, narrator)


@narrates(person.PersonRevealed)
def person_revealed(event: person.PersonRevealed, narrator: Narrator[Person]) -> Sentences:
    name = _filed(narrator)
    if event.secret:
        yield f"{name} is kept from the players."
        return
    profile = narrator.subject.profile
    yield headline(f"{name}{_whereabouts(profile, narrator)} comes to light.")
    if profile.aspects:
        yield f"{name} is known as {_quoted(profile.aspects)}."


@narrates(thread.ThreadOpened)
def opened(event: thread.ThreadOpened, narrator: Narrator[Thread]) -> Narration:
    _filed(narrator)
    narrator.about.update(event.about)
    return f"A thread opens: {_ended(narrator.subject.name)}"


@narrates(thread.ThreadDescribed)
def described(event: thread.ThreadDescribed, narrator: Narrator[Thread]) -> Narration:
    return detail(f'The thread "{_filed(narrator)}" is corrected.')


@narrates(thread.ThreadClosed)
def closed(event: thread.ThreadClosed, narrator: Narrator[Thread]) -> Sentences:
    name = _filed(narrator)
    narrator.about.update(narrator.subject.about)
    if not event.closed:
        yield f"A thread opens again: {_ended(name)}"
        return
    yield headline(f"A thread closes: {_ended(name)}")
    if event.how:
        yield Sentence(event.how, Weight.NOTE)


@narrates(thread.ThreadRevealed)
def thread_revealed(event: thread.ThreadRevealed, narrator: Narrator[Thread]) -> Sentences:
    name = _filed(narrator)
    revealed = narrator.subject
    if event.secret:
        yield f'The thread "{name}" is kept from the players.'
        return
    narrator.about.update(revealed.about)
    yield headline(f"A thread comes to light: {_ended(name)}")
    if revealed.how:
        yield Sentence(revealed.how, Weight.NOTE)


def _filed(narrator: Narrator[Any]) -> str:
    """Note that the entry concerns the person or thread, and return its name."""
    subject = narrator.subject
    narrator.about.add(f"{subject.kind}:{subject.id}")
    narrator.names.add(subject.name)
    return str(subject.name)


def _whereabouts(profile: Profile, narrator: Narrator[Person]) -> str:
    faction = f" of {narrator.name(profile.faction)}" if profile.faction else ""
    return f"{faction}, at {narrator.name(profile.region)}," if profile.region else faction


def _changes(was: Profile, now: Profile, narrator: Narrator[Person]) -> Iterator[str | Sentence]:
    name = narrator.subject.name
    if was.name != now.name:
        yield detail(f"{was.name} is now called {now.name}.")
    if was.faction != now.faction:
        yield f"{name} now belongs to {narrator.name(now.faction) if now.faction else 'nobody'}."
    if was.region != now.region:
        where = f"is now at {narrator.name(now.region)}" if now.region else "has moved on"
        yield f"{name} {where}."
    if gained := [each for each in now.aspects if each not in was.aspects]:
        yield f"{name} is known as {_quoted(gained)}."
    if lost := [each for each in was.aspects if each not in now.aspects]:
        yield f"{name} is no longer known as {_quoted(lost)}."
    if (was.skills, was.stunts, was.tier) != (now.skills, now.stunts, now.tier):
        ranks = [f"{Skill(skill).label} {signed(rank)}" for skill, rank in now.skills]
        yield detail(f"{name}, {now.tier}: {', '.join([*ranks, *now.stunts]) or 'no figures'}.")
    if hurt := [text for slot, text in now.consequences if (slot, text) not in was.consequences]:
        yield f"{name} is left with {_quoted(hurt)}."
    if healed := [text for slot, text in was.consequences if (slot, text) not in now.consequences]:
        yield f"{name} is over {_quoted(healed)}."
    if was.dead != now.dead:
        yield headline(f"{name} is dead." if now.dead else f"{name} is alive after all.")


def _quoted(texts: Iterable[str]) -> str:
    return listed(f'"{text}"' for text in texts)


def _ended(title: str) -> str:
    """With a full stop, unless it has a stop of its own."""
    return title if title.endswith((".", "?", "!")) else f"{title}."
