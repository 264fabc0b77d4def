"""The words for what happens before a fight's first round."""

from warlog.domain.core.english import counted, either, listed
from warlog.domain.encounters.battle.events import setup as events
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.encounters.battle.pieces.terms import Kind
from warlog.domain.encounters.battle.pieces.zone import Ground
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.projections.encounters.battle.phrases import (
    agreeing,
    compass,
    description,
    names,
    terms_sentences,
)
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail

narrates = Wordings()

_USUAL_TITLE = "Battle"


@narrates(events.BattleOpened)
def opened(event: events.BattleOpened, narrator: Narrator[Battle]) -> Narration:
    stakes = event.stakes
    where = f" at {narrator.name(stakes.region)}" if stakes.region else ""
    enemy = f" with {narrator.name(stakes.enemy)}" if stakes.enemy else ""
    title = "" if stakes.title == _USUAL_TITLE else f": {stakes.title}"
    hotspots = [each.name for each in event.hotspots if each.id]
    if hotspots:
        return f"An engagement{enemy} opens{where}{title}. It turns on {listed(hotspots)}."
    return f"Battle is joined{enemy}{where}{title}."


@narrates(events.Enlisted)
def enlisted(event: events.Enlisted, narrator: Narrator[Battle]) -> Narration:
    profile = event.profile
    joins = f"{narrator.name(profile.id)} joins the {profile.side}"
    if profile.id in narrator.aliases:
        return detail(f"{joins}.")
    own_army = STRONGHOLD if profile.side is Side.BAND else narrator.subject.stakes.enemy
    if profile.unit and profile.owner != own_army:
        joins += f", lent by {narrator.name(profile.owner)}"
    hurt = ", injured" if event.markers else ""
    return detail(f"{joins}{hurt}: {description(profile)}.")


@narrates(events.FightOpened)
def fight_opened(event: events.FightOpened, narrator: Narrator[Battle]) -> Narration:
    def members(side: Side) -> list[str]:
        return [id for id in event.members if narrator.subject.roster[id].side is side]

    if event.quarry:
        hunters = members(event.quarry.other)
        hunted = members(event.quarry)
        if event.plan.kind is Kind.AMBUSH:
            hunt = agreeing(hunters, "searches for", "search for")
        else:
            hunt = agreeing(hunters, "closes with", "close with")
        return f"On new ground, {names(narrator, hunters)} {hunt} {names(narrator, hunted)}."

    band = members(Side.BAND)
    enemy = members(Side.ENEMY)
    at = f"At {narrator.name(event.hotspot)}, " if event.hotspot else ""
    face = agreeing(band, "faces", "face")
    sides = f"{at}{names(narrator, band)} {face} {names(narrator, enemy)}."
    terms = " ".join(terms_sentences(event.plan))
    return f"{sides} {terms}" if band and enemy else terms


@narrates(events.TermsChanged)
def terms_changed(event: events.TermsChanged, narrator: Narrator[Battle]) -> Sentences:
    terms = event.plan
    said = list(terms_sentences(terms))
    for side in Side:
        if tiles := terms.starting_tiles(side):
            said.append(f"The {side} starts in tile {either(tiles)}.")
    if terms.kind.mapped:
        walls = counted(terms.map.count(Ground.WALL), "wall")
        cover = counted(terms.map.count(Ground.COVER), "cover area")
        said.append(f"The zone has {walls} and {cover}.")
    if terms.stunts:
        said.append(f"A triumph may use {either(each.name for each in terms.stunts)}.")
    yield detail(" ".join(said))
    if event.lifted:
        yield detail(f"{names(narrator, event.lifted)} must be placed again.")


@narrates(events.Placed)
def placed(event: events.Placed, narrator: Narrator[Battle]) -> Narration:
    who = narrator.name(event.who)
    if event.area:
        return detail(f"{who} stands at {event.area}, facing {compass(event.facing)}.")
    return detail(f"{who} is hidden, with decoys at {listed(event.decoys)}.")


@narrates(events.FightBegan)
def began(event: events.FightBegan, _: Narrator[Battle]) -> Narration:
    return f"The {event.unaware} suspects nothing." if event.unaware else "Both sides are on guard."
