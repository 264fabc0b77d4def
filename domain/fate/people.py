"""A person in a Fate fight follows their page, and takes home what befalls them."""

from collections.abc import Iterable

from warlog.domain.core.edits import revised
from warlog.domain.core.tally import Tally
from warlog.domain.fate.aspects import consequence_aspect, remove_aspect
from warlog.domain.fate.events import AspectMade, Transformed
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.character import Character, PersonSheet
from warlog.domain.model.characters.stunts import known_stunts
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.model.fate.terms import Skill, Slot
from warlog.domain.model.fate.toughness import stress_boxes_for
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Person
from warlog.domain.model.world import World
from warlog.domain.rules.story.fighters import leave_with, person_behind


def sheet_of(person: Person) -> PersonSheet:
    """A leader or a named foe has only the table's aspects from it."""
    profile = person.profile
    if person.listed:
        return PersonSheet(aspects=profile.aspects)
    return PersonSheet(**{name: getattr(profile, name) for name in PersonSheet.model_fields})


def person_in(world: World, who: Character) -> Person | None:
    """The one of the table's own people that a character is."""
    return None if who.is_hero or who.block else person_behind(world, who.person, who.id)


def dead_person(world: World, who: Character) -> Person | None:
    person = person_in(world, who)
    return person if person and person.profile.dead else None


def with_the_tables_aspects(world: World, who: Character) -> Character:
    """A leader or a named foe, with the aspects that the table has given them by now."""
    person = world.people.get(who.block or who.id)
    if who.is_hero or not (person and person.listed):
        return who
    old = who.as_read or PersonSheet()
    new = sheet_of(person)
    if old == new:
        return who
    return who.but(aspects=revised(who.aspects, old.aspects, new.aspects), as_read=new)


def follow_the_people(referee: Referee) -> None:
    """Only what has changed on a page is taken over, so the rest stays as it was typed or ruled."""
    world = referee.game.world
    if not world.people:
        return
    for who in list(referee.fight.characters.values()):
        person = person_in(world, who)
        updated = (
            _following(referee, who, person) if person else with_the_tables_aspects(world, who)
        )
        if updated != who:
            referee.record(Transformed(character=updated))
            _follow_the_wounds(referee, who, updated)


def show_wounds(referee: Referee, who: Character, wounds: Iterable[tuple[Slot, str]]) -> None:
    """Each is an aspect, with a free invoke for the other side."""
    for _, text in wounds:
        referee.record(AspectMade(aspect=consequence_aspect(who, text, referee.fight.aspects)))


def forget_the_struck_out(referee: Referee) -> None:
    """A person who is dismissed in the set-up takes the aspects of their consequences along."""
    fight = referee.fight
    for aspect in list(fight.aspects.values()):
        is_gone = aspect.on in referee.game.world.people and aspect.on not in fight.characters
        if is_gone and aspect.scope is Scope.CONSEQUENCE:
            remove_aspect(referee, aspect)


def send_people_home(game: Game, fight: Fight) -> None:
    """With their consequences. Only one whom the fight has killed is dead."""
    for who in fight.characters.values():
        person = person_in(game.world, who)
        if person is None:
            continue
        leave_with(game, person, who.consequences)
        if who.id in fight.killed:
            person.restate(fight.title, dead=True)


def _following(referee: Referee, who: Character, person: Person) -> Character:
    new = sheet_of(person)
    old = who.as_read or PersonSheet(name=who.name, tier=who.tier)
    if old == new:
        return who
    ranks = {skill: new.skills[skill] for skill in Skill if new.skills[skill] != old.skills[skill]}
    skills = {skill: rank for skill, rank in (dict(who.skills.pairs) | ranks).items() if rank}
    wounds = dict(revised(who.consequences, old.consequences, new.consequences))
    updated = who.but(
        name=who.name if new.name == old.name else new.name,
        tier=who.tier if new.tier is old.tier else new.tier,
        skills=Tally.of(skills),
        flat=None if ranks else who.flat,
        stunts=revised(who.stunts, old.stunts, new.stunts),
        aspects=revised(who.aspects, old.aspects, new.aspects),
        consequences=tuple(wounds.items()),
        person=person.id,
        as_read=new,
    )
    return _with_what_follows(referee, who, updated)


def _with_what_follows(referee: Referee, was: Character, who: Character) -> Character:
    """Boxes and slots move as far as the ranks and the tier have, and a new caster has mana."""

    def boxes_gained(skill: Skill) -> int:
        return stress_boxes_for(who.skills[skill]) - stress_boxes_for(was.skills[skill])

    def casts(character: Character) -> bool:
        return any(each.uses_mana for each in known_stunts(referee.game.book, character.stunts))

    return who.but(
        physical=max(0, who.physical + boxes_gained(Skill.PHYSIQUE)),
        mental=max(0, who.mental + boxes_gained(Skill.WILL)),
        slots=revised(
            who.slots, tuple(was.tier.slots(was.skills)), tuple(who.tier.slots(who.skills))
        ),
        mana=who.skills[Skill.CHANNELING] if casts(who) and not casts(was) else who.mana,
    )


def _follow_the_wounds(referee: Referee, was: Character, who: Character) -> None:
    healed = [text for slot, text in was.consequences if (slot, text) not in who.consequences]
    for aspect in list(referee.fight.aspects.values()):
        if (aspect.scope, aspect.on) == (Scope.CONSEQUENCE, who.id) and aspect.name in healed:
            healed.remove(aspect.name)
            remove_aspect(referee, aspect)
    show_wounds(referee, who, [each for each in who.consequences if each not in was.consequences])
