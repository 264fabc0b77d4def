"""One character's figures in any Fate fight."""

from collections.abc import Iterator

from warlog.domain.core.english import counted, listed, signed
from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Gift, Stunt, granted
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.terms import Track
from warlog.domain.model.game import Game
from warlog.projections.fate.data import marked_boxes
from warlog.projections.page import Bad, Block, Boxes, Facts
from warlog.projections.sheets.book.english import ranks
from warlog.projections.sheets.book.stunt_wording import stunt_table


def fighter(fight: Fight, id: str, game: Game, **more: str) -> Iterator[Block]:
    """In whatever form they have now. A kind of fight may add `more` facts, by their labels."""
    who = fight.characters.get(id)
    if who is None:
        return
    spells = game.book.all(Stunt)
    yield Facts(
        {
            "Side": f"{who.side.label}, {who.tier}",
            "Standing": _standing(fight, who),
            "At": fight.place_name(who.zone) if who.zone and not who.out else "",
            **more,
            "Form": who.form.name if who.form else "",
            "Skills": _skills(who),
            "Aspects": "; ".join(_aspects(fight, who, game)),
            "Physical": _boxes(who, Track.PHYSICAL),
            "Mental": _mental(who),
            "Consequences": Bad(
                "; ".join(f"{text} ({slot.label})" for slot, text in who.consequences)
            ),
            "Free slots": ", ".join(slot.label for slot in who.free_slots),
            "Holds": _holdings(fight, who),
            "In force": listed(spells[each].name for each in who.enchantments),
        }
    )
    lent = [grant.name for grant in granted(game.book, who.enchantments, Gift.STUNT)]
    yield stunt_table(game.book, (*(who.form or who).stunts, *lent))


def _standing(fight: Fight, who: Character) -> str:
    if who.id in fight.killed:
        return Bad("killed")
    if who.out:
        return "gone" if who.id in fight.walked_away else Bad("taken out")
    if who.id == fight.actor:
        return "acting now"
    return "yet to act" if who.id in fight.waiting else ""


def _skills(who: Character) -> str:
    """With their penalties, which may fall on a skill that they lack."""
    lowered = [skill for skill, _ in who.penalties]
    if who.flat is not None:
        but = ranks((skill, who.rank(skill)) for skill in lowered)
        return f"all at {signed(who.flat)}, but {but}" if but else f"all at {signed(who.flat)}"
    own = [skill for skill, _ in (who.form or who).skills]
    return ranks((skill, who.rank(skill)) for skill in dict.fromkeys([*own, *lowered]))


def _aspects(fight: Fight, who: Character, game: Game) -> list[str]:
    in_play = (*fight.aspects.values(), *game.world.aspects.aspects.values())
    borne = [each for each in in_play if each.on == who.id]
    worth_naming = [each for each in borne if each.invokes or each.scope is not Scope.CONSEQUENCE]
    of_the_form = who.form.aspects if who.form else ()
    return [*who.aspects, *of_the_form, *map(_with_its_invokes, worth_naming)]


def _with_its_invokes(aspect: Aspect) -> str:
    if not aspect.invokes:
        return aspect.name
    return f"{aspect.name} ({counted(aspect.invokes, 'free invoke')} for the {aspect.side.label})"


def _boxes(who: Character, track: Track) -> Boxes:
    return Boxes.of(who.boxes(track), marked_boxes(who, track))


def _mental(who: Character) -> str:
    if who.numb:
        return "takes no mental stress"
    return "shares the physical boxes" if who.one_track else _boxes(who, Track.MENTAL)


def _holdings(fight: Fight, who: Character) -> str:
    held = [counted(fight.points_of(who), "fate point")] if who.ours else []
    if who.boosts:
        held.append(counted(who.boosts, "boost"))
    if who.mana:
        held.append(f"{who.mana} mana")
    return ", ".join(held)
