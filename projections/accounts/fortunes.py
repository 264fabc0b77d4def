"""A ledger in sentences: its upkeep, its blows, its gains and its cost."""

from collections.abc import Container, Iterable, Iterator

from warlog.domain.core.english import listed, possessive, signed
from warlog.domain.model.campaign import campaign
from warlog.domain.model.characters import hero
from warlog.domain.model.characters.hero import Status
from warlog.domain.model.factions import faction
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.regions import region
from warlog.domain.model.story import person
from warlog.domain.model.stronghold import stronghold, treasury
from warlog.domain.model.stronghold.resources import Amounts
from warlog.domain.model.stronghold.units import counted_units
from warlog.domain.model.threats import autarch
from warlog.domain.model.threats.autarch import Ending
from warlog.domain.model.world import World
from warlog.projections import phrases
from warlog.projections.accounts.ledger import HUNGER, Ledger
from warlog.projections.accounts.words import clauses, quoted, so_many, units

MOST_NAMED = 4
"""More threats, buildings or wounds than this are counted, and not named."""


class Fortunes:
    """Each method yields sentences without their stops. Names are those of the given world."""

    def __init__(self, ledger: Ledger, world: World) -> None:
        self._ledger = ledger
        self._world = world
        self._name = world.name_of

    def ending(self) -> Iterator[str]:
        """How the campaign ended, if it did."""
        for reached in self._ledger.all(campaign.OutcomeReached)[-1:]:
            if reached.outcome:
                outcome = reached.outcome.label.lower()
                yield f"{reached.cause}, and the campaign ended in {outcome}"
                return
        if any(each.fallen for each in self._ledger.all(campaign.CapitalFell)[-1:]):
            yield "the capital fell"

    def blows(self) -> Iterator[str]:
        """What went badly at home."""
        hardships = ["the people went hungry"] if HUNGER in self._ledger.reasons else []
        if ignored := self._threats(Ending.IGNORED):
            hardships.append(f"{ignored} went unanswered")
        yield clauses(hardships)
        struck = (Ending.IGNORED, Ending.FAILED)
        schemes = self._ledger.all(autarch.SchemeEnded)
        landed = [each.name for each in schemes if each.ending in struck]
        if len(landed) > MOST_NAMED:
            yield f"{so_many(len(landed), 'scheme')} of the Autarch's came to pass"
        elif landed:
            yield f"the Autarch's {listed(landed)} came to pass"
        for owner, ids in _grouped(self._ledger.regions_lost.items()).items():
            names = listed(map(self._name, ids))
            to = "" if owner == region.NEUTRAL else f" to {phrases.owner(self._world, owner)}"
            yield f"{names} {'was' if len(ids) == 1 else 'were'} lost{to}"

    def lives(self, already_told: Container[str] = ()) -> Iterator[str]:
        """Who died, was taken, came back or stepped down."""
        for fate, ids in _grouped(self._fates()).items():
            yield self._befell(ids, fate)
        dead = [each.name for each in self._ledger.all(faction.LeaderDied)]
        dead += map(self._name, self._ledger.slain)
        dead += self._people(dead=True)
        if untold := [name for name in dict.fromkeys(dead) if name not in already_told]:
            yield f"{listed(untold)} {'was' if len(untold) == 1 else 'were'} killed"
        alive = [self._name(each.leader) for each in self._ledger.all(faction.LeaderRestored)]
        if alive := alive + self._people(dead=False):
            yield f"{listed(alive)} turned out to be alive"

    def newcomers(self) -> Iterator[str]:
        if joined := [self._name(id) for id, _ in self._ledger.with_ids(hero.HeroJoined)]:
            yield f"{listed(joined)} joined the heroes"

    def upkeep(self) -> Iterator[str]:
        """What was bought."""
        ledger = self._ledger
        built = [each.development.name for each in ledger.all(stronghold.DevelopmentBuilt)]
        ramparts = ledger.with_ids(region.RampartChanged)
        built += [f"a {each.rampart} in {self._name(id)}" for id, each in ramparts if each.rampart]
        deeds = []
        if built:
            count = so_many(len(built), "development")
            deeds.append(f"built {count if len(built) > MOST_NAMED + 1 else listed(built)}")
        if ledger.mustered:
            deeds.append(f"mustered {units(ledger.mustered)}")
        if festivals := len(ledger.all(treasury.FestivalHeld)):
            held = "a festival" if festivals == 1 else so_many(festivals, "festival")
            deeds.append(f"held {held}")
        if deeds:
            has_a_list = any(" and " in deed for deed in deeds)
            yield f"{self._world.stronghold.name} {clauses(deeds) if has_a_list else listed(deeds)}"

    def small_dealings(self) -> Iterator[str]:
        """The rest of upkeep, which a recap does without."""
        partners = dict.fromkeys(each.faction for each in self._ledger.all(treasury.Traded))
        if partners:
            yield f"there was trade with {listed(map(self._name, partners))}"
        for each in self._ledger.all(autarch.ThreatEnded):
            if each.ending is Ending.CANCELLED and each.by:
                yield f"{each.by} saw off the {phrases.threat(self._world, each.threat)}"

    def gains(self) -> Iterator[str]:
        ledger = self._ledger
        won = [self._name(id) for id in ledger.regions_gained]
        won += [each.artifact.name for each in ledger.all(stronghold.ArtifactGained)]
        won += (counted_units(count, unit) for unit, count in ledger.units_gained.most_common())
        yield listed([*won, *self._loot()])
        if ledger.stability and ledger.stability.after >= ledger.stability.before:
            yield self._stability()
        yield from self._dispositions(rising=True)
        for id, swing in ledger.shaken.items():
            yield f"{possessive(self._name(id))} stability fell to {signed(swing.after)}"
        for id, each in ledger.with_ids(faction.FactionCollapsed):
            if each.collapsed:
                yield f"the power of {self._name(id)} collapsed"

    def cost(self) -> Iterator[str]:
        ledger = self._ledger
        yield units(ledger.units_lost)
        if ledger.stability and ledger.stability.after < ledger.stability.before:
            yield self._stability()
        ramparts = ledger.with_ids(region.RampartChanged)
        ours = [id for id, each in ramparts if not each.rampart and self._was_ours(id)]
        if ours:
            yield f"the rampart of {listed(map(self._name, ours))} was thrown down"
        yield from self._wounds()
        yield from self._dispositions(rising=False)
        yield from self._setbacks()

    def _was_ours(self, id: str) -> bool:
        is_held = any(each.id == id for each in self._world.held)
        return is_held and id not in self._ledger.regions_gained

    def _threats(self, ending: Ending) -> str:
        ended = [each for each in self._ledger.all(autarch.ThreatEnded) if each.ending is ending]
        if len(ended) > MOST_NAMED:
            return so_many(len(ended), "threat")
        return listed(f"the {phrases.threat(self._world, each.threat)}" for each in ended)

    def _fates(self) -> Iterator[tuple[str, str]]:
        for id, changed in self._ledger.with_ids(hero.StatusChanged):
            captor = changed.captivity.captor if changed.captivity else ""
            by = f" by {self._name(captor)}" if captor else ""
            how = " after a prison break" if id in self._ledger.broken_out else ""
            fates = {
                Status.DEAD: "died",
                Status.CAPTIVE: f"was captured{by}",
                Status.FREE: f"came home{how}",
            }
            yield id, fates[changed.status]
        for id, retired in self._ledger.with_ids(hero.HeroRetired):
            yield id, "retired" if retired.retired else "came out of retirement"

    def _people(self, *, dead: bool) -> list[str]:
        changes = self._ledger.all(person.PersonChanged)
        return [each.profile.name for each in changes if each.was.dead != dead == each.profile.dead]

    def _stability(self) -> str:
        swing = self._ledger.stability
        assert swing is not None
        moved = {reason: by for reason, by in self._ledger.reasons.items() if by}
        if len(moved) == 1:
            why = f" ({next(iter(moved))})"
        elif 0 < len(moved) <= MOST_NAMED + 1:
            why = f" ({', '.join(f'{reason} {signed(by)}' for reason, by in moved.items())})"
        else:
            why = ""
        if swing.before == swing.after:
            return f"stability ended where it began, at {signed(swing.after)}{why}"
        verb = "rose" if swing.after > swing.before else "fell"
        return f"stability {verb} from {signed(swing.before)} to {signed(swing.after)}{why}"

    def _dispositions(self, *, rising: bool) -> Iterator[str]:
        """A change of side is said in words."""
        for id, (before, after) in self._ledger.dispositions.items():
            if (after > before) != rising:
                continue
            if (before < 0) != (after < 0):
                side = "an enemy" if after < 0 else "an enemy no longer"
                yield f"{self._name(id)} became {side} ({signed(after)})"
            else:
                yield f"{self._name(id)} {'warmed' if rising else 'cooled'} to {signed(after)}"

    def _wounds(self) -> Iterator[str]:
        """Heroes who suffered alike share a clause."""
        wounds = self._ledger.wounds
        if len(wounds) > MOST_NAMED:
            names = listed(dict.fromkeys(self._name(each.hero) for each in wounds))
            yield f"{names} took {so_many(len(wounds), 'wound')}"
            return
        for healed, verb in ((False, "was left with"), (True, "suffered and recovered from")):
            by_hero = _grouped((each.text, each.hero) for each in wounds if each.healed is healed)
            alike = _grouped((id, quoted(texts)) for id, texts in by_hero.items())
            yield clauses(self._befell(ids, f"{verb} {texts}") for texts, ids in alike.items())

    def _befell(self, ids: list[str], fate: str) -> str:
        """`Mira and Tam were captured`, for the fate `was captured`."""
        if len(ids) > 1 and fate.startswith("was "):
            fate = f"were {fate.removeprefix('was ')}"
        return f"{listed(map(self._name, ids))} {fate}"

    def _setbacks(self) -> Iterator[str]:
        """What threats, schemes and lost talks did that no figure shows."""
        ledger = self._ledger
        blocks = ledger.all(treasury.Blocked)
        for trade, loss in ((False, "harvest from"), (True, "trade with")):
            sources = dict.fromkeys(each.source for each in blocks if each.trade is trade)
            if sources:
                yield f"a season's {loss} {listed(map(self._name, sources))} was lost"
        for each in ledger.all(autarch.EffectTookHold):
            yield f"{each.scheme.name} took hold ({phrases.blows(each.scheme.lands)})"
        if count := sum(each.side is Side.AUTARCH for each in ledger.aspects_earned):
            what = "an aspect" if count == 1 else so_many(count, "aspect")
            yield f"the Autarch earned {what} to use against {self._world.stronghold.name}"

    def _loot(self) -> Iterator[str]:
        windfalls = (each.dice for each in self._ledger.all(treasury.WindfallGained))
        for resource, count in sum(windfalls, Amounts()).items():
            yield f"{so_many(count, 'extra die', 'extra dice')} of {resource}"


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """The first of each pair, once, by the second."""
    groups: dict[str, list[str]] = {}
    for member, group in dict.fromkeys(pairs):
        groups.setdefault(group, []).append(member)
    return groups
