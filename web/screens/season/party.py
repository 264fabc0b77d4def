"""Choosing who goes on the planned mission."""

from typing import NamedTuple

from warlog.application.seats.rights import SeatRights
from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.missions.mission import Brief
from warlog.domain.rules.characters.availability import why_not_go
from warlog.domain.rules.characters.roster import active_heroes
from warlog.domain.rules.missions.choosing import ChooseHero, chosen_heroes, yet_to_choose
from warlog.domain.rules.missions.party import PickParty, StartMission, pair_off, ready_brief
from warlog.projections.sheets.suited import best_suited, strengths, wounds
from warlog.web.actions import Action
from warlog.web.screens.season.missions import forecast_of
from warlog.web.view import View


class Candidate(NamedTuple):
    """A hero who is free to go."""

    hero: Hero
    strengths: str
    wounds: str
    downtime: int
    player: str
    """Who would play them. Empty until they are picked."""
    choose: Action | None = None
    """From a seat, a hero is chosen at once and for all to see."""


class Party(NamedTuple):
    """The heroes to pick among, the best suited first."""

    candidates: tuple[Candidate, ...] = ()
    next_player: str = ""
    """Whose hero the next pick would be. Empty once everyone has one."""
    absent: tuple[str, ...] = ()
    """Why each of the others cannot go."""
    actions: tuple[Action | None, ...] = ()
    refusal: str = ""
    is_from_a_seat: bool = False
    chosen: str = ""
    """For the game master: what the players have chosen from their seats."""


def party(view: View) -> Party | None:
    """Once upkeep is closed and a mission is planned."""
    world = view.world
    campaign = world.campaign
    if campaign.step is not Step.PREPARE or campaign.plan is None or world.encounter:
        return None
    try:
        brief = ready_brief(view.game)
    except Refused as error:
        return Party(refusal=error.message)
    free = {hero.id: hero for hero in best_suited(view.game, brief)}
    if view.viewer.seat:
        return _from_a_seat(view, view.viewer.seat, brief, list(free.values()))
    picks = [id for id in dict.fromkeys(view.query.getlist("hero")) if id in free]
    seated = pair_off(world, picks[: len(campaign.players)])
    players = {hero.id: player for player, hero in seated.items()}
    one_more = [*players, *(id for id in free if id not in players)][: len(players) + 1]
    has_room = len(players) < min(len(campaign.players), len(free))
    return Party(
        candidates=tuple(_candidate(view, brief, each, players) for each in free.values()),
        next_player=list(pair_off(world, one_more))[-1] if has_room else "",
        absent=tuple(filter(None, (why_not_go(world, hero) for hero in active_heroes(world)))),
        actions=_ways_to_go(view, brief, list(seated.values())) if seated else _as_chosen(view),
        chosen=_choices_in_words(view),
    )


def _choices_in_words(view: View) -> str:
    chosen = chosen_heroes(view.world)
    if not chosen:
        return ""
    choices = listed(f"{player} has chosen {hero.name}" for player, hero in chosen.items())
    waiting = yet_to_choose(view.world)
    return f"{choices}. Still to choose: {listed(waiting)}." if waiting else f"{choices}."


def _from_a_seat(view: View, seat: SeatRights, brief: Brief, free: list[Hero]) -> Party:
    """They choose for themselves first, then for the absent, and then may change their own."""
    players = {hero.id: player for player, hero in chosen_heroes(view.world).items()}
    chooser = next((each for each in seat.players if each not in players.values()), "")
    candidates = []
    for hero in free:
        choice = ChooseHero(hero=hero.id, player=chooser or seat.player)
        choose = None if hero.id in players else view.act(choice, f"Choose {hero.name}")
        candidates.append(_candidate(view, brief, hero, players)._replace(choose=choose))
    return Party(tuple(candidates), chooser, actions=_as_chosen(view), is_from_a_seat=True)


def _as_chosen(view: View) -> tuple[Action | None, ...]:
    """With those whom the players have chosen from their seats."""
    chosen = chosen_heroes(view.world)
    if not chosen:
        return ()
    names = listed(f"{hero.name} ({player})" for player, hero in chosen.items())
    return (
        view.act(StartMission(), f"Set out with {names}"),
        view.act(PickParty(), "Pick them, and train before setting out"),
    )


def _candidate(view: View, brief: Brief, hero: Hero, players: dict[str, str]) -> Candidate:
    return Candidate(
        hero=hero,
        strengths=strengths(view.game, hero, brief.conflict),
        wounds=wounds(hero),
        downtime=hero.downtime_before(view.world.campaign.date.number),
        player=players.get(hero.id, ""),
    )


def _ways_to_go(view: View, brief: Brief, heroes: list[Hero]) -> tuple[Action | None, ...]:
    ids = tuple(hero.id for hero in heroes)
    return (
        view.act(StartMission(party=ids), f"Set out with {listed(hero.name for hero in heroes)}"),
        view.act(PickParty(party=ids), "Pick them, and train before setting out"),
        view.act(forecast_of(view, brief).but(party=ids), "Forecast with this party"),
    )
