"""The figures of each character in a Fate fight."""

from collections.abc import Mapping

from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose
from warlog.domain.core.tally import Tally
from warlog.domain.fate.aspects import consequence_aspect, remove_aspect
from warlog.domain.fate.checks.changes import follow_the_rank
from warlog.domain.fate.events import AspectMade, Transformed
from warlog.domain.fate.harm import take_out
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.people import dead_person
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.rulings.presence import bring_back, disentangle, keep_the_agenda
from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.hero import HeroHurt, RecoveryMade
from warlog.domain.model.characters.stat_blocks import UNIT_SKILLS, Tier
from warlog.domain.model.characters.stunts import known_stunts
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.model.fate.terms import Skill, Slot, Track
from warlog.domain.model.figures import Figure, Group, Parser
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import flag, number, one_of, optional, several, short_text
from warlog.domain.rules.missions.latecomers import lost_to_the_fight
from warlog.domain.rules.story.fighters import require_one_alive

_LOWEST_RANK = -9
_MOST_BOXES = 99

_any_track = one_of(Track, "track")


def _characters(world: World) -> Mapping[str, Character]:
    return world.encounter.characters if isinstance(world.encounter, Fight) else {}


def _restate(game: Game, who: Character, figure: str = "") -> None:
    """Put a changed character in the fight. A hero's sheet then leaves that `figure` alone."""
    if figure and who.is_hero and figure not in who.ruled:
        who = who.but(ruled=(*who.ruled, figure))
    referee_of(game).record(Transformed(character=who))


def _plain(name: str, parse: Parser) -> Figure[Character]:
    def write(game: Game, who: Character, value: object) -> None:
        _restate(game, who.but(**{name: value}), name)

    return Figure(name, parse=parse, read=lambda who: getattr(who, name), write=write)


def _any_skill(game: Game, typed: object) -> str:
    return choose(str(typed), [*(skill.value for skill in Skill), *UNIT_SKILLS], "skill")


def _ranks(who: Character) -> dict[str, int]:
    """A minion with no skills of its own has one rank in all of them."""
    if who.flat is not None:
        return {skill.value: who.flat for skill in Skill}
    return dict((who.form or who).skills.pairs)


def _set_rank(game: Game, who: Character, skill: str, rank: int) -> None:
    ranks = _ranks(who) | {skill: rank}
    skills = Tally.of(dict(sorted(ranks.items(), key=lambda pair: -pair[1])))
    if who.form:
        _restate(game, who.but(form=who.form.but(skills=skills)))
    else:
        _restate(game, who.but(skills=skills, flat=None), f"skills.{skill}")
    follow_the_rank(referee_of(game), who)


def _stunt_name(game: Game, typed: object) -> str:
    """One that is not listed stays as it was typed, and is only a note."""
    name = short_text(game, typed)
    listed = known_stunts(game.book, (name,))
    return listed[0].name if listed else name


def _set_stunts(game: Game, who: Character, stunts: list[str]) -> None:
    if who.form:
        _restate(game, who.but(form=who.form.but(stunts=tuple(stunts))))
    else:
        _restate(game, who.but(stunts=tuple(stunts)), "stunts")


def _set_tier(game: Game, who: Character, tier: Tier) -> None:
    if who.is_hero != (tier is Tier.HERO):
        raise Refused("A hero stays a hero, and a foe is a leader, a lieutenant or a minion.")
    _restate(game, who.but(tier=tier))


def _set_boxes(game: Game, who: Character, track: Track, count: int) -> None:
    """A mark in a box that is gone goes with it."""
    marked = tuple((each, box) for each, box in who.marked if each is not track or box <= count)
    who = who.but(marked=marked)
    if who.form and track is Track.PHYSICAL:
        _restate(game, who.but(form=who.form.but(boxes=count)))
    else:
        _restate(game, who.but(**{track.value: count}), track.value)


def _marked(who: Character) -> dict[Track, list[int]]:
    return {track: sorted(box for each, box in who.marked if each is track) for track in Track}


def _set_marked(game: Game, who: Character, track: Track, boxes: list[int]) -> None:
    if any(box > who.boxes(track) for box in boxes):
        raise Refused(f"{possessive(who.name)} {track} boxes go up to {who.boxes(track)}.")
    on_the_other_track = [(each, box) for each, box in who.marked if each is not track]
    _restate(game, who.but(marked=(*on_the_other_track, *((track, box) for box in boxes))))


def _set_consequence(game: Game, who: Character, slot: Slot, text: str | None) -> None:
    """Its aspect comes and goes with it."""
    referee: Referee = referee_of(game)
    old_text = dict(who.consequences).get(slot)
    if text == old_text:
        return
    for aspect in list(referee.fight.aspects.values()):
        if (aspect.scope, aspect.on, aspect.name) == (Scope.CONSEQUENCE, who.id, old_text):
            remove_aspect(referee, aspect)
            break
    consequences = [pair for pair in who.consequences if pair[0] is not slot]
    of_the_mind = tuple(pair for pair in who.of_the_mind if pair[0] is not slot)
    if text and (slot, old_text) in who.of_the_mind:
        of_the_mind += ((slot, text),)
    if text:
        consequences.append((slot, text))
        referee.record(AspectMade(aspect=consequence_aspect(who, text, referee.fight.aspects)))
    _restate(game, who.but(consequences=tuple(consequences), of_the_mind=of_the_mind))
    _mend_the_sheet(game, who, slot, text)


def _mend_the_sheet(game: Game, who: Character, slot: Slot, text: str | None) -> None:
    """A consequence that a hero brought to the fight is on their sheet as well."""
    hero = game.world.heroes.get(who.id)
    if hero is None or slot not in hero.consequences:
        return
    held = hero.consequences[slot]
    if text:
        hero.record(HeroHurt(slot=slot, text=text, healed=held.healed, claimable=held.claimable))
    else:
        hero.record(RecoveryMade(slot=slot, text=held.text, cleared=True))


def _set_fate_points(game: Game, who: Character, points: int) -> None:
    if not who.ours:
        raise Refused("The opposition spend the Autarch's. Set autarch_fate_points.")
    if who.purse:
        raise Refused(f"{who.name} spends their caster's. Set {who.purse}.fate_points.")
    _restate(game, who.but(fate_points=points))


def _set_zone(game: Game, who: Character, typed: str) -> None:
    referee: Referee = referee_of(game)
    disentangle(referee, who.id)
    if referee.fight.over or referee[who.id].out:
        raise Refused(f"{who.name} is out of the fight.")
    was_setting_up = referee.fight.setting_up
    referee.put(referee[who.id], typed)
    if was_setting_up:
        referee.set_up_changed()
    keep_the_agenda(referee)


def _set_out(game: Game, who: Character, out: bool) -> None:
    """To be set out is to be taken out, with all that follows from that."""
    referee: Referee = referee_of(game)
    if out and not who.out:
        disentangle(referee, who.id)
        if not (referee.fight.over or referee[who.id].out):
            take_out(referee, who.id)
    elif who.out and not out:
        if status := lost_to_the_fight(game.world, who.id):
            raise Refused(f"{who.name} is {status}. Set {who.id}.status=free first.")
        if person := dead_person(game.world, who):
            require_one_alive(person)
        bring_back(referee, who)
        if referee.fight.untouched:
            referee.set_up_changed()
    keep_the_agenda(referee)


CHARACTERS: Group[Character] = Group(
    name="encounter.characters",
    noun="one in the fight",
    subjects=_characters,
    figures=(
        _plain("name", short_text),
        Figure("tier", parse=one_of(Tier, "tier"), read=lambda who: who.tier, write=_set_tier),
        Figure(
            "zone",
            on_the_board=True,
            self_telling=True,
            parse=short_text,
            read=lambda who: who.zone or None,
            write=_set_zone,
        ),
        Figure("out", self_telling=True, parse=flag, read=lambda who: who.out, write=_set_out),
        Figure(
            "skills",
            words="rank in {key}",
            key=_any_skill,
            parse=number(_LOWEST_RANK),
            read=_ranks,
            write=_set_rank,
        ),
        Figure(
            "stunts",
            parse=several(_stunt_name),
            read=lambda who: list((who.form or who).stunts),
            write=_set_stunts,
        ),
        Figure(
            "boxes",
            words="{key} boxes",
            key=_any_track,
            parse=number(0, _MOST_BOXES),
            read=lambda who: {track: who.boxes(track) for track in Track},
            write=_set_boxes,
        ),
        Figure(
            "marked",
            words="marked {key} boxes",
            key=_any_track,
            parse=several(number(1)),
            read=_marked,
            write=_set_marked,
        ),
        Figure(
            "consequences",
            words="{key} consequence",
            key=one_of(Slot, "slot"),
            absent=None,
            parse=optional(short_text),
            read=lambda who: dict(who.consequences),
            write=_set_consequence,
        ),
        Figure(
            "fate_points", parse=number(), read=lambda who: who.fate_points, write=_set_fate_points
        ),
        _plain("boosts", number()),
        _plain("mana", number()),
    ),
)
