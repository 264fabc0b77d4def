"""What the challenge phase holds beyond any Fate fight. A hero's zone is the scene they are in."""

from warlog.domain.encounters.challenge.pieces import Scene
from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.character import Character

EXCHANGES = 3


class Challenge(Fight, kind="challenge"):
    """Heroes on their way to a conflict, with no foe yet."""

    scenes: dict[str, Scene] = {}
    """Those that are open."""
    titles: dict[str, str] = {}
    """Of every scene that has been opened."""
    completed: int = 0
    """How many challenge scenes have been overcome."""

    @property
    def wanted(self) -> int:
        """How many must be, for the Autarch to gain nothing: one for each hero, early or late."""
        return len([each for each in self.characters.values() if not each.purse])

    def scene_of(self, who: Character) -> Scene | None:
        return self.scenes.get(who.zone)

    def challenge_of(self, who: Character) -> Scene | None:
        """Their scene, if it is a challenge scene."""
        scene = self.scene_of(who)
        return scene if scene and scene.is_challenge else None

    def advantage_scene_of(self, who: Character) -> Scene | None:
        scene = self.scene_of(who)
        return scene if scene and not scene.is_challenge else None

    def place_name(self, id: str) -> str:
        return self.titles.get(id, id)
