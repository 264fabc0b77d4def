"""What the talks hold beyond any Fate fight. A character's zone is the issue that they are on."""

from collections.abc import Container

from warlog.domain.encounters.diplomacy.pieces import Friendship, Issue
from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side, Skill

DJINN_SUPPORT = 2


class Diplomacy(Fight, kind="diplomacy"):
    """Heroes in talks with as many opponents."""

    counterpart: str = ""
    """The faction across the table, which may be an ally."""
    host: str = ""
    """The hero who carries the Djinn, whether or not they came."""
    issues: dict[str, Issue] = {}
    djinn_gave: int = 0
    displaced: list[str] = []
    """Those whom a claim has put off their issue, until they attach again."""
    friendships: list[Friendship] = []
    singled_out: str = ""
    """The Djinn's leader who sits out or acts twice."""
    second_turn: str = ""
    """Who is still owed one in this exchange."""

    @property
    def open_issues(self) -> list[Issue]:
        return [issue for issue in self.issues.values() if not issue.claimed_by]

    @property
    def is_opposed(self) -> bool:
        """Whether any opponent has been seated, even one who is now out."""
        return any(not each.ours for each in self.characters.values())

    @property
    def djinn_support(self) -> int:
        """What the host has yet to place."""
        host_is_here = any(each.id == self.host for each in self.standing(Side.STRONGHOLD))
        if host_is_here and self.untouched:
            return DJINN_SUPPORT - self.djinn_gave
        return 0

    @property
    def to_attach(self) -> list[Character]:
        """Those who must attach before play goes on, the lowest Society first."""
        unattached = [each for each in self.standing() if not each.zone]
        due = [each for each in unattached if self.untouched or each.id in self.displaced]
        return sorted(due, key=lambda each: (each.rank(Skill.SOCIETY), each.ours))

    @property
    def ready(self) -> bool:
        """Whether play can go on, after the set-up or after a claim."""
        if self.untouched and not self.standing(Side.AUTARCH):
            return False
        return not (self.djinn_support or self.to_attach)

    def claimed_by(self, side: Side) -> list[Issue]:
        return [issue for issue in self.issues.values() if issue.claimed_by is side]

    def facing(self, who: Character) -> list[Character]:
        """The enemies on their issue."""
        return self.in_zone(who.zone, who.side.other) if who.zone else []

    def standing_friendships(self, campaign_aspects: Container[str]) -> list[Friendship]:
        """Those whose aspects have not been removed."""

        def stands(aspect: str) -> bool:
            return not aspect or aspect in self.aspects or aspect in campaign_aspects

        return [each for each in self.friendships if stands(each.aspect)]

    def place_name(self, id: str) -> str:
        return self.issues[id].name if id in self.issues else id
