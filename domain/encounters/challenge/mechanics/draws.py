"""The draws that make a challenge scene: as it opens, and for a complication."""

from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.challenge.pieces import Scene, SkillRow
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.model.fate.terms import Skill

ROLL_LABEL = "scene"
FACES_FOR_SKILLS = 3


def draw_challenge(referee: ChallengeReferee, scene: Scene) -> Scene:
    """One card gives its difficulty, skills and symbols. Dice are rolled again for the symbols."""
    dice = referee.game.dice
    reason = f"the difficulty and skills of {scene.title}"
    draw = dice.fate(ROLL_LABEL, Purpose.DIFFICULTY, faces=True, reason=reason)
    reason = f"the suns and moons of {scene.title}"
    symbols = draw if draw.card else dice.symbols(ROLL_LABEL, Purpose.DIFFICULTY, reason=reason)
    return scene.but(
        difficulty=referee.difficulty + draw.value,
        skills=_skills_for(referee, draw.faces[:FACES_FOR_SKILLS]),
        suns=symbols.suns,
        moons=symbols.moons,
        complicable=True,
    )


def draw_complication(referee: ChallengeReferee, scene: Scene) -> Scene:
    """The suns and moons of one more draw are added. The difficulty and the skills stay."""
    reason = f"the suns and moons that complicate {scene.title}"
    draw = referee.game.dice.symbols(ROLL_LABEL, Purpose.DIFFICULTY, reason=reason)
    return scene.but(suns=scene.suns + draw.suns, moons=scene.moons + draw.moons)


def _skills_for(referee: ChallengeReferee, faces: str) -> tuple[Skill, ...]:
    """Of two rows for the same faces the later stands, so that a pack's overrules the game's."""
    rows = {row.faces: row for row in referee.game.book.all(SkillRow).values()}
    if faces not in rows:
        raise Refused(f"The pack leaves the table of challenges with no row for {faces}.")
    return rows[faces].skills_for(referee.fight.stakes.conflict)
