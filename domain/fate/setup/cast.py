"""Adding a foe or a hero to a fight, and sending anyone away, in the set-up or later."""

from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Count, Name
from warlog.domain.fate.aspects import consequence_aspect
from warlog.domain.fate.commands import R
from warlog.domain.fate.events import AspectMade, Dismissed, Returned
from warlog.domain.fate.party import hero_in_seat
from warlog.domain.fate.rulings.presence import let_go, send_away
from warlog.domain.fate.setup.bases import Arriving, Recasting
from warlog.domain.fate.setup.foes import Foe, block_named, bring_in, person_meant
from warlog.domain.model.campaign.campaign import Warned
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.fate.terms import Track
from warlog.domain.rules.missions.latecomers import seat_latecomer

_FIGURES_OF_A_FOE = Foe.model_fields.keys() - {"at"}
"""The command places a foe itself."""


class AddFoe(Arriving[R]):
    """Add a foe, at any time: a person, a stat block, one built by hand, or one made up."""

    name: Annotated[Name, Argument(Takes.NAME, "A person, a stat block, or a new name.")]
    tier: Annotated[Tier | None, Option(Takes.TIER, "A leader by default; minions if several.")] = (
        None
    )
    skills: Annotated[Tally, Option(Takes.RANKS, "Left out, they are made up.")] = Tally()
    cap: Annotated[
        Amount | None, Option(Takes.NUMBER, "The top rank. By default, the difficulty.")
    ] = None
    no_skill: Annotated[bool, Switch("A minion with every skill at the cap.")] = False
    stunts: Annotated[
        tuple[Name, ...], Option(Takes.STUNT, "A stunt, listed or not.", flag="stunt")
    ] = ()
    aspects: Annotated[tuple[Name, ...], Option(Takes.TEXT, "An aspect.", flag="aspect")] = ()
    count: Annotated[Count, Option(Takes.NUMBER, "How many.")] = 1
    mana: Annotated[Amount | None, Option(Takes.NUMBER, "By default, a caster's Channeling.")] = (
        None
    )
    bound_to: Annotated[str, Option(Takes.REGION, "What its backlash harms.")] = ""
    physical: Annotated[
        Amount | None, Option(Takes.NUMBER, "Physical boxes, if not the usual.")
    ] = None
    mental: Annotated[Amount | None, Option(Takes.NUMBER, "Mental boxes, if not the usual.")] = None
    big_bad: Annotated[Track, Option(Takes.VALUE, "Where Big Bad's boxes go.", metavar="TRACK")] = (
        Track.PHYSICAL
    )
    as_given: Annotated[bool, Switch("Accept one that breaks its tier's limits.")] = False

    def recast(self, referee: R) -> Self:
        person = person_meant(referee, self.foe)
        resolved = super().recast(referee)
        return resolved.but(name=person.id) if person else resolved

    def run(self, referee: R) -> None:
        [who, *_] = bring_in(referee, self.foe)
        famous = block_named(referee, f"The {self.name}")
        if famous and not (who.person or block_named(referee, self.name)):
            warning = f"{self.name} is a new foe. The one from the book is {famous.name}."
            referee.game.campaign.record(Warned(text=warning))

    @property
    def foe(self) -> Foe:
        return Foe.model_validate(
            {name: value for name, value in self if name in _FIGURES_OF_A_FOE}
        )


class Dismiss(Recasting[R]):
    """Send anyone away, at any time. They are not taken out."""

    who: Annotated[str, Argument(Takes.WHO, "A foe or a hero.")]

    def run(self, referee: R) -> Self:
        who = referee.find(self.who)
        if referee.fight.untouched and not who.ours:
            let_go(referee, who.id)
            referee.record(Dismissed(who=who.id, name=who.name))
        else:
            send_away(referee, who.id, "leaves the fight")
        return self.but(who=who.id)


class Enter(Arriving[R]):
    """Bring a hero in, at any time: one who was not here, or one who is out."""

    hero: Annotated[str, Argument(Takes.HERO, "Who. On a mission, they join its party.")]
    player: Annotated[
        str | None, Option(Takes.PLAYER, "Who runs them. By default, one who has no hero here.")
    ] = None

    def run(self, referee: R) -> Self:
        game = referee.game
        hero = find(self.hero, game.world.heroes, "hero")
        seat = seat_latecomer(game, hero, self.player)
        held = referee.fight.characters.get(hero.id)
        if held is None:
            who = hero_in_seat(game, seat)
            referee.enter(who)
            for _, text in who.consequences:
                aspect = consequence_aspect(who, text, referee.fight.aspects)
                referee.record(AspectMade(aspect=aspect))
        elif not held.is_hero:
            raise Refused(f"A foe here has the id {hero.id}, so {hero.name} cannot come in.")
        elif held.out:
            referee.record(Returned(who=hero.id))
        else:
            raise Refused(f"{hero.name} is in the fight already.")
        return self.but(hero=hero.id)
