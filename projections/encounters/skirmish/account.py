"""What happened in a skirmish: who fell to whom, and which fall decided it."""

from collections import Counter
from collections.abc import Iterator

from warlog.domain.model.characters.stat_blocks import Tier
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.highlights import foremost
from warlog.projections.accounts.words import out_of, sentence
from warlog.projections.fate.beats import Beat
from warlog.projections.fate.course import CourseAccountant, briefly, when


class SkirmishAccountant(CourseAccountant):
    def tell(self, view: EntryView) -> None:
        account = self.account
        account.sides = sentence(self._sides(view))
        account.turning_point = briefly(self._turning_point())
        account.standout = sentence(self._standout())
        account.course = self.by_exchange()

    def _sides(self, view: EntryView) -> str:
        ours = self.starters(ours=True)
        theirs = self.starters(ours=False)
        stakes = self.fight(view).stakes
        if not (ours and theirs):
            return ""
        if not stakes.region:
            return f"{ours} faced {theirs}"
        region = view.name(stakes.region)
        if stakes.attacking:
            return f"{ours} faced {theirs} in {region}"
        return f"{ours} defended {region} against {theirs}"

    def _turning_point(self) -> Iterator[str]:
        """The losers' greatest loss, how it ended, and whom the winners lost."""
        heroes_lost = self.account.won is False
        losses = [each for each in self.falls if self.cast[each.whom].ours is heroes_lost]
        greatest = min(losses, key=self._standing, default=None)
        if greatest:
            yield self.dated(greatest)
        if self.cut_short:
            yield self.ending
        elif greatest and self.account.over and losses[-1] is not greatest:
            yield self._the_last(losses[-1], greatest)
        if fell := self.names(each.whom for each in self.falls if each not in losses):
            yield f"{fell} also fell" if losses else f"{fell} had fallen"

    def _standing(self, fall: Beat) -> int:
        return list(Tier).index(self.cast[fall.whom].tier)

    def _the_last(self, last: Beat, greatest: Beat) -> str:
        time = "soon after" if last.exchange == greatest.exchange else when(last.exchange)
        striker = f" to {self.name(last.by)}" if last.by else ""
        return f"the last to fall was {self.name(last.whom)},{striker} {time}"

    def _standout(self) -> str:
        strikers = Counter(each.by for each in self.falls if self._is_of_an_enemy(each))
        id = foremost(strikers)
        if not id:
            return ""
        who = self.cast[id]
        enemies = [each for each in self.cast.values() if each.side is not who.side]
        noun = "heroes" if all(each.is_hero for each in enemies) else "foes"
        return f"{self.name(id)} took out {out_of(strikers[id], len(enemies))} {noun}"

    def _is_of_an_enemy(self, fall: Beat) -> bool:
        return bool(fall.by) and self.cast[fall.by].side is not self.cast[fall.whom].side


ACCOUNTANT = SkirmishAccountant
