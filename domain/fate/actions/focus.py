"""Focus: a boost in place of an action."""

from collections.abc import Iterator

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.core.errors import Refused
from warlog.domain.fate.actions.bases import Acting
from warlog.domain.fate.commands import R
from warlog.domain.fate.referee import Referee
from warlog.domain.model.campaign.options import Advantages
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.rules.commands import Offer


class Focus(Acting[R]):
    """Spend the action to gain a boost. It is for one who holds none."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who dice")

    def run(self, referee: R) -> None:
        who = referee.acting
        if reason := _why_not_focus(referee, who):
            raise Refused(reason)
        referee.give_boost(who.id)

    @classmethod
    def offers(cls, referee: R) -> Iterator[Offer]:
        who = referee.acting
        if not _why_not_focus(referee, who):
            yield Offer(cls(), f"{who.name} focuses, for a boost")


def _why_not_focus(referee: Referee, who: Character) -> str | None:
    if referee.game.campaign.options.conflict_advantages is Advantages.ADVANTAGES_ONLY:
        return "This campaign plays with minor advantages in place of Focus."
    if who.tier is Tier.MINION:
        return "A minion cannot focus."
    if who.boosts:
        return f"{who.name} already holds a boost."
    return None
