"""One hero's sheet, on which each thing is changed by clicking it."""

from typing import NamedTuple

from warlog.domain.model.characters.hero import Consequence, Hero, Pull, Trait
from warlog.domain.model.fate.terms import Slot
from warlog.domain.model.story.subjects import without_links
from warlog.domain.rules.characters.aspects import WordTrait
from warlog.domain.rules.characters.assets import GainAsset, why_not_gain_an_asset
from warlog.domain.rules.characters.bonds import Bind
from warlog.domain.rules.characters.consequences import Hurt, Recover
from warlog.domain.rules.characters.creation import open_ranks
from warlog.domain.rules.characters.guidance import unworded_traits
from warlog.domain.rules.characters.prison import Rescue
from warlog.domain.rules.characters.relationships import Relate, can_relate
from warlog.domain.rules.characters.retirement import Retire, Return
from warlog.domain.rules.characters.stress import stress_boxes
from warlog.domain.rules.characters.stunt_picks import stunts_of
from warlog.domain.rules.story.notes import Note
from warlog.domain.rules.story.subjects import in_the_world, keys_of
from warlog.projections.sheets.heroes import bond_of
from warlog.projections.sheets.story import related
from warlog.web.actions import Action
from warlog.web.screens.deeds import past_of
from warlog.web.screens.heroes import troupe, wording
from warlog.web.screens.heroes.edits import Edits
from warlog.web.screens.heroes.skills import skills
from warlog.web.screens.heroes.stunts import Stunts, stunts
from warlog.web.screens.story import notes
from warlog.web.view import View


class Line(NamedTuple):
    """A place for an aspect or a relationship."""

    label: str
    text: str
    prompt: str
    """What to think of while it is empty."""
    write: Action | None
    detail: str = ""


class Wound(NamedTuple):
    """A slot, and whatever consequence is in it."""

    slot: Slot
    consequence: Consequence | None
    heal: Action | None
    correct: Action | None


def context(view: View) -> dict[str, object]:
    """The query's `id` may name nobody, in the past or after an undo."""
    heroes = view.world.heroes
    others = [troupe.glance(view, each) for each in heroes.values() if each.is_active]
    hero = heroes.get(view.query.get("id", ""))
    if hero is None:
        return {"hero": None, "others": others}
    edits = Edits(view, hero)
    stunt_card = stunts(edits)
    return {
        "hero": hero,
        "others": others,
        "glance": troupe.glance(view, hero),
        "to_do": _to_do(hero, stunt_card) if view.can_play and hero.is_active else {},
        "aspects": [_aspect(edits, trait) for trait in Trait],
        "relationships": [_relationship(edits, pull) for pull in Pull],
        "skills": skills(edits),
        "stunts": stunt_card,
        "stress": stress_boxes(view.game, hero),
        "wounds": _wounds(edits),
        "hurt": edits.form(Hurt, "Take a consequence"),
        "bond": bond_of(view.world, hero),
        "bind": _bind(edits),
        **_asset(edits),
        **_standing(edits),
        **_story(view, hero),
    }


def _to_do(hero: Hero, stunt_card: Stunts) -> dict[str, bool]:
    """The parts of making a hero, and whether each is done. It is empty once they all are."""
    has_skills = bool(hero.skills) and not open_ranks(hero)
    parts = {
        "skills": has_skills,
        "stunts": bool(hero.stunts) or (has_skills and not stunt_card.candidates),
        "aspects": not unworded_traits(hero),
    }
    return {} if all(parts.values()) or hero.last_mission else parts


def _aspect(edits: Edits, trait: Trait) -> Line:
    text = edits.hero.aspects.get(trait, "")
    label = f"{'Rewrite' if text else 'Write'} the {trait} aspect"
    write = edits.form(WordTrait, label, trait=trait, text=text)
    return Line(trait.label, text, wording.TRAITS[trait], write)


def _relationship(edits: Edits, pull: Pull) -> Line:
    tie = edits.hero.relationships.get(pull)
    label = f"{'Rewrite' if tie else 'Write'} the {pull} relationship"
    fields = tie.model_dump(mode="json") if tie else {"pull": pull}
    is_open = can_relate(edits.view.game, edits.hero, pull)
    write = edits.form(Relate, label, **fields) if is_open else None
    if tie is None:
        return Line(pull.label, "", wording.PULLS[pull], write)
    names = Relate.choices("other", edits.view.game, {}) or {}
    other = names.get(tie.other) or edits.view.world.name_of(tie.other)
    return Line(pull.label, tie.text, "", write, f"{tie.skill.label}, with {other}")


def _wounds(edits: Edits) -> list[Wound]:
    """A consequence is shown even if the hero has lost its slot."""
    hero = edits.hero
    wounds = []
    for slot in dict.fromkeys([*hero.slots, *hero.consequences]):
        if hurt := hero.consequences.get(slot):
            heal = edits.at_once(Recover(hero=hero.id, consequence=slot), f"Heal {hurt.text}")
            correct = edits.correction(f"consequences.{slot}", hurt.text, f"Correct {hurt.text}")
            wounds.append(Wound(slot, hurt, heal, correct))
        else:
            wounds.append(Wound(slot, None, None, None))
    return wounds


def _bind(edits: Edits) -> Action | None:
    """Only a caster has a use for it."""
    hero = edits.hero
    is_a_caster = any(stunt.uses_mana for stunt in stunts_of(edits.view.game, hero))
    elsewhere = (Bind(hero=hero.id, region=region.id) for region in edits.view.world.held)
    if (is_a_caster or hero.bound_to) and any(edits.at_once(each, "Bind") for each in elsewhere):
        return edits.form(Bind, "Bind to a region")
    return None


def _asset(edits: Edits) -> dict[str, object]:
    asset = edits.hero.asset
    game = edits.view.game
    why_not = why_not_gain_an_asset(game, edits.hero, None)
    actions = [] if why_not else [edits.form(GainAsset, "Replace it" if asset else "Gain an asset")]
    if asset and not why_not_gain_an_asset(game, edits.hero, asset.name):
        actions.append(edits.form(GainAsset, "Add a second pair", name=asset.name))
    return {"asset_actions": actions, "why_no_asset": why_not if edits.view.can_play else None}


def _standing(edits: Edits) -> dict[str, object]:
    """What changes who they are, or whether they are played."""
    hero = edits.hero
    return {
        "ways_back": [
            *map(edits.view.offered, edits.offers(Rescue, "captive")),
            edits.at_once(Return(hero=hero.id), f"Bring {hero.name} back into play"),
        ],
        "rename": edits.correction("name", hero.name, "Rename"),
        "retire": edits.after_asking(Retire(hero=hero.id), "Retire"),
    }


def _story(view: View, hero: Hero) -> dict[str, object]:
    subject = in_the_world(view.game, hero.id)
    keys = keys_of(view.game, subject)
    its_notes = [each for each in reversed(notes.filed(view)) if each.keys & keys]
    return {
        "threads": list(related(view.game, subject)),
        "notes": [(without_links(each.text), each.is_untold) for each in its_notes],
        "past": past_of(view, subject),
        "note": view.form(Note, "Write a note", about=[subject.key]),
    }
