"""The order of a skirmish's turns, and when it is over."""

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.skirmish import stunts
from warlog.domain.encounters.skirmish.state import Skirmish
from warlog.domain.fate.events import AspectMade, Transformed
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.foes import Foe, bring_in
from warlog.domain.fate.setup.scenarios import scenario_of
from warlog.domain.fate.setup.zones import place_character
from warlog.domain.fate.stunts.in_force import gifts
from warlog.domain.fate.turn_order import by_initiative
from warlog.domain.fate.zones import Zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Gift
from warlog.domain.model.fate.terms import Side, Skill, Track
from warlog.domain.rules.missions.end_encounter import conclude


class SkirmishReferee(Referee[Skirmish]):
    """Turns go by Survival, until one side has fallen."""

    def order(self) -> list[Character]:
        return by_initiative(self, Skill.SURVIVAL)

    def set_up_changed(self) -> None:
        fight = self.fight
        if not fight.ready:
            return
        for hero in fight.standing(Side.STRONGHOLD):
            if fight.mapped and not hero.zone:
                place_character(fight, hero, fight.start)
        for who in fight.standing():
            stunts.conceal(self, who)
        self.begin_exchange()

    def judge(self) -> None:
        if self.is_paused():
            return
        if not self.fight.standing(Side.STRONGHOLD):
            conclude(self.game, False, self._how_it_emptied(Side.STRONGHOLD, "hero"))
        elif chief := self._fallen_chief():
            conclude(self.game, True, f"{chief.name} has fallen")
        elif not self.fight.standing(Side.AUTARCH):
            conclude(self.game, True, self._how_it_emptied(Side.AUTARCH, "foe"))

    def put(self, who: Character, typed: str) -> None:
        if self.fight.map_is_unfinished:
            raise Refused("The map is not complete.")
        super().put(who, typed)

    def slowed_by(self, who: Character, zone: Zone) -> int:
        """A monster is not slowed by the ground of its own lair."""
        scenario = scenario_of(self)
        if scenario and who.block and who.block == scenario.unhindered:
            return sum(each != scenario.obstacle for each in zone.obstacles)
        return len(zone.obstacles)

    def taken_out(self, who: Character, track: Track | None) -> None:
        """A shapeshifter whose body is beaten comes back as a beast."""
        scenario = scenario_of(self)
        shapes = [grant.name for grant in gifts(self, who, Gift.SECOND_SHAPE)]
        if scenario and scenario.returns_as and who.block == scenario.cast[0].foe:
            shapes.insert(0, scenario.returns_as)
        if shapes and track is Track.PHYSICAL:
            self._transform(who, into=shapes[0])

    def _how_it_emptied(self, side: Side, noun: str) -> str:
        """Nobody is said to have fallen last if one of the side only left."""
        members = [each for each in self.fight.characters.values() if each.side is side]
        if any(each.id in self.fight.walked_away for each in members):
            return f"No {noun} is left"
        return f"The last {noun} has fallen"

    def _fallen_chief(self) -> Character | None:
        """The foe whose fall decides the fight, if there is one and it has fallen."""
        scenario = scenario_of(self)
        if not (scenario and scenario.decisive):
            return None
        fallen_foes = [each for each in self.fight.fallen if not each.ours]
        return next((each for each in fallen_foes if each.block == scenario.decisive), None)

    def _transform(self, who: Character, *, into: str) -> None:
        """The beast keeps only the mental wounds, even one in a slot that it would not have."""
        [beast] = bring_in(self, Foe(name=into), zone=who.zone)
        marked = tuple((track, box) for track, box in who.marked if track is Track.MENTAL)
        wounds = who.mental_wounds
        slots_it_lacks = [slot for slot, _ in wounds if slot not in beast.slots]
        scarred = beast.but(
            marked=marked,
            slots=(*beast.slots, *slots_it_lacks),
            consequences=wounds,
            of_the_mind=wounds,
        )
        self.record(Transformed(character=scarred))
        for aspect in list(self.fight.aspects.values()):
            if aspect.on == who.id and aspect.name in dict(wounds).values():
                self.record(AspectMade(aspect=aspect.but(on=beast.id)))
