"""One character's attack on another, in the midst of a battle."""

from collections.abc import Iterator, Sequence
from typing import Self

from warlog.domain.encounters.warfare.actions.approach import close_in
from warlog.domain.encounters.warfare.actions.bases import OnTurn
from warlog.domain.encounters.warfare.mechanics.giants import is_giant
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.actions import attack
from warlog.domain.fate.checks.rulings import needs_a_ruling
from warlog.domain.fate.stunts.on_attacks import shape_of_attack
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Targets
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer


class Attack(
    OnTurn,
    attack.Attack[WarfareReferee],
    words="warfare attack",
    example="warfare attack voss --ok",
):
    """Attack a character: with Fighting in the zone, or with Marksmanship along a straight line.

    With --why it may use any skill, defence or track, and neither a rampart nor units bar it.
    """

    def run(self, referee: WarfareReferee) -> Self:
        for typed in self._typed_targets(referee):
            reason = _why_not_attack(referee.fight, referee.acting, referee.find(typed))
            if reason and not self.why:
                raise needs_a_ruling(self, reason)
        return super().run(referee)

    def approach(
        self, referee: WarfareReferee, target: Character, weapons: Sequence[Skill]
    ) -> None:
        """A whole force moves with its commander, so only for a blow that was asked for."""
        if list(weapons) == [Skill.FIGHTING]:
            close_in(referee, target.zone)

    def _typed_targets(self, referee: WarfareReferee) -> Sequence[str]:
        """The words are all one name, unless a stunt attacks two."""
        sweep = shape_of_attack(referee, referee.acting, self.stunt, self.skill)
        return self.targets if sweep.targets is Targets.TWO else [" ".join(self.targets)]

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        for offer in super().offers(referee):
            assert isinstance(offer.command, Attack)
            target = referee[offer.command.targets[0]]
            if not _why_not_attack(referee.fight, referee.acting, target):
                yield offer


def _why_not_attack(war: Warfare, who: Character, target: Character) -> str | None:
    if rampart := war.rampart_against(who.side, target.zone):
        return (
            f"The {rampart.name} shelters everyone in the strategic zone. "
            "It is attacked with `warfare volley` or `warfare breach`."
        )
    if is_giant(war, who.id) and target.is_hero and war.led_by(target.id):
        return f"{who.name} can strike a hero only when the hero leads no units."
    return None
