"""What stands beside the board of a tile battle."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from warlog.domain.core.english import listed
from warlog.domain.core.tally import Tally
from warlog.domain.encounters.battle.actions.countered import Press, Relent
from warlog.domain.encounters.battle.actions.defend import Defending
from warlog.domain.encounters.battle.actions.rounds import Pass, Round
from warlog.domain.encounters.battle.actions.snaps import Face
from warlog.domain.encounters.battle.mechanics.cards import card_to_play
from warlog.domain.encounters.battle.mechanics.flight import fleers, followers, head_start
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.pieces.terms import Stunt
from warlog.domain.encounters.battle.pieces.zone import Ground
from warlog.domain.encounters.battle.setup.map import Terrain
from warlog.domain.encounters.battle.setup.sides import Add
from warlog.domain.encounters.battle.state import Battle, Stage
from warlog.domain.encounters.battle.stunts import stunts_left
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.reach import Spot
from warlog.projections.encounters.battle import phrases
from warlog.projections.encounters.battle.board import holder_of
from warlog.projections.encounters.battle.drawing import ARROWS, labels, zone_map
from warlog.projections.encounters.battle.roster import state_of
from warlog.projections.maps import Map
from warlog.web.actions import Action
from warlog.web.lights import Lights
from warlog.web.screens.hands import Hand, hands
from warlog.web.view import View

_ANSWERS = (Defending, Press, Relent)


class Row(NamedTuple):
    """An individual in the order of play."""

    who: Individual
    label: str
    states: list[str]
    figures: str
    """Empty for an enemy whom the players have yet to see."""
    has_played: bool
    chosen_card: int | None
    """None unless the viewer is choosing among its cards."""


class Point(NamedTuple):
    """One of the eight ways to face."""

    facing: Facing
    arrow: str
    turn: Action | None


class Flight(NamedTuple):
    """One who has fled, and may yet be caught."""

    fleer: Individual
    followers: list[str]
    head_start: int


@dataclass
class BattleScene:
    """The pick `card-ID` is the card that an individual is to play."""

    battle: Battle
    view: View
    lights: Lights

    @property
    def map(self) -> Map | None:
        is_between_fights = self.battle.engagement and self.battle.fight.closed
        is_mapped = self.battle.terms.kind.mapped
        return zone_map(self.battle) if is_mapped and not is_between_fights else None

    @property
    def terms(self) -> str:
        return " ".join(phrases.fight_sentences(self.battle.fight))

    @property
    def rows(self) -> list[Row]:
        """In the order of this round's cards, and then whoever has none."""
        battle = self.battle
        everyone = battle.roster if battle.fight.closed else battle.fight.members
        ids = dict.fromkeys(id for id in (*battle.fight.order, *everyone) if id in everyone)
        label_of = labels(battle)
        return [self._row(battle.roster[id], label_of[id]) for id in ids]

    def _row(self, who: Individual, label: str) -> Row:
        battle = self.battle
        is_still_to_play = who.id == battle.actor or who.id in battle.fight.waiting
        states = list(state_of(battle, who))
        if battle.stage is Stage.SET_UP and battle.terms.kind.mapped and not who.places:
            states.append("not placed")
        return Row(
            who=who,
            label=label,
            states=states,
            figures="" if who.masked else phrases.description(who.profile),
            has_played=battle.in_a_round and not is_still_to_play,
            chosen_card=self._cards.get(who.id),
        )

    @cached_property
    def hands(self) -> dict[str, Hand]:
        return hands(self.view)

    @cached_property
    def _cards(self) -> dict[str, int]:
        """What each would play, of those for whom the viewer has a choice to make."""
        if not (self.battle.stage is Stage.CARDS and self.view.can_play and self.view.may(Round())):
            return {}
        cards = {}
        for who in self.battle.present():
            if who.hand and not who.early_card:
                picked = self.view.query.get(f"card-{who.id}")
                chosen = next((card for card in who.hand if str(card) == picked), None)
                cards[who.id] = card_to_play(who, chosen)
        return cards

    @property
    def show_the_cards(self) -> Action | None:
        """None until a card is picked that would not otherwise be played."""
        roster = self.battle.roster
        held_back = {
            id: card for id, card in self._cards.items() if card != card_to_play(roster[id], None)
        }
        if not held_back:
            return None
        plays = listed(f"{roster[id].name} plays the {card}" for id, card in held_back.items())
        return self.view.act(Round(cards=Tally.of(held_back)), f"Show the cards: {plays}")

    @cached_property
    def _own_offers(self) -> list[Offer]:
        """Those on the tokens of whoever must act, or must settle a decoy."""
        battle = self.battle
        tokens = [battle.roster[each.who].token_at(each.area) for each in battle.fight.spotted]
        if battle.actor and not tokens:
            tokens = [*map(battle.acting.token_at, battle.acting.places), battle.actor]
        reaches = [each for id in dict.fromkeys(tokens) for each in self.lights.on(Spot.TOKEN, id)]
        return [reach.offer for reach in reaches]

    @property
    def own_actions(self) -> list[Action | None]:
        offers = [offer for offer in self._own_offers if not isinstance(offer.command, Face)]
        offers += [offer for offer in self.view.offers if isinstance(offer.command, Pass)]
        return [self.view.offered(offer) for offer in offers]

    @property
    def compass(self) -> list[Point]:
        """Empty unless whoever is acting may turn."""
        turns = {
            offer.command.facing: self.view.offered(offer)
            for offer in self._own_offers
            if isinstance(offer.command, Face)
        }
        return [Point(way, ARROWS[way.vector], turns.get(way)) for way in Facing] if turns else []

    @property
    def answers(self) -> list[Action | None]:
        """To the blow that is waiting."""
        offers = [offer for offer in self.view.offers if isinstance(offer.command, _ANSWERS)]
        return [self.view.offered(offer) for offer in offers]

    @property
    def weapon(self) -> str:
        """That of the blow that is waiting."""
        return self.battle.attacker.find_weapon(self.battle.blow.attack.weapon).name

    @property
    def flights(self) -> list[Flight]:
        battle = self.battle
        return [
            Flight(who, [each.name for each in followers(battle, who)], head_start(battle, who))
            for who in fleers(battle)
        ]

    @property
    def holders(self) -> dict[str, str]:
        """By hotspot. A single battle has none."""
        return {id: holder_of(self.battle, id) for id in self.battle.hotspots if id}

    @property
    def stunts(self) -> list[Stunt]:
        return list(stunts_left(self.battle))

    @property
    def set_up_tools(self) -> list[Action | None]:
        if self.battle.stage is not Stage.SET_UP or not self.battle.terms.kind.mapped:
            return []
        return [
            self.view.form(Add, "Add to the band", side="band"),
            self.view.form(Add, "Add to the enemy", side="enemy"),
            self.view.form(Terrain, "Lay cover", ground=Ground.COVER),
            self.view.form(Terrain, "Lay walls", ground=Ground.WALL),
            self.view.form(Terrain, "Clear the ground", ground=Ground.OPEN),
        ]
