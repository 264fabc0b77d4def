"""What can be done on the board of the challenge phase."""

from collections.abc import Iterator

from warlog.domain.core.english import signed
from warlog.domain.encounters.challenge.actions.complicate import Complicate
from warlog.domain.encounters.challenge.actions.remove import RemoveAspect
from warlog.domain.encounters.challenge.actions.resolve import Resolve
from warlog.domain.encounters.challenge.actions.scenes import Join, Leave
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.encounters.challenge.state import Challenge
from warlog.domain.fate import reach
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.missions.reach import Reach, Spot


def _still_to_act(challenge: Challenge) -> list[str]:
    """The heroes go in any order."""
    return [challenge.actor, *challenge.waiting] if challenge.actor else []


def _at_any_time(referee: ChallengeReferee, _: Character | None) -> Iterator[Reach]:
    yield from reach.offered(referee, Leave, Spot.TOKEN, lambda leave: leave.who)


def _on_a_turn(referee: ChallengeReferee, who: Character) -> Iterator[Reach]:
    challenge = referee.fight
    if own := challenge.challenge_of(who):
        for skill in sorted(own.skills, key=who.rank, reverse=True):
            terms = f"{skill.label} {signed(who.rank(skill))} against {own.opposition}"
            summary = f"{who.name} takes on {own.title}: {terms}"
            yield reach.at(own.id, Resolve(skill=skill, who=who.id), summary)
    for scene in challenge.scenes.values():
        if scene.id != who.zone:
            summary = f"{who.name} joins {scene.title}"
            yield reach.at(scene.id, Join(scene=scene.id, who=who.id), summary, "join")
    yield from reach.offered(referee, Complicate, Spot.PLACE, lambda it: referee[it.who].zone)
    yield from reach.offered(referee, RemoveAspect, Spot.ASPECT, lambda remove: remove.aspect)


REACHES = reach.fight_reaches(
    between_turns=_at_any_time, on_a_turn=_on_a_turn, in_hand=_still_to_act
)
