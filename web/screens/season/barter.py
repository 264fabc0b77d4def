"""Trades and rerolls. Each uses the dice that are picked, and names them."""

from collections.abc import Iterator
from typing import NamedTuple

from warlog.domain.core.english import either, listed
from warlog.domain.model.factions.faction import Faction, Market, Rate
from warlog.domain.model.stronghold.resources import Pips, Pool, Resource
from warlog.domain.rules.stronghold.reroll import Reroll
from warlog.domain.rules.stronghold.trade import Trade, open_rates, terms, why_not_trade
from warlog.web.actions import Action
from warlog.web.view import View


class Deal(NamedTuple):
    """A way to change some dice for others."""

    name: str
    terms: str
    """What it takes, or why it cannot be made."""
    actions: tuple[Action | None, ...] = ()


def reroll(view: View, picked: Pool) -> Deal:
    """A luxury that is picked beside other dice is the one given up, and otherwise the lowest."""
    luxuries = picked.only(Resource.LUXURIES)
    chosen = (picked - luxuries) or picked
    spare = (view.world.treasury.pool - chosen)[Resource.LUXURIES]
    if not spare:
        return Deal("Reroll", "It costs a luxury die, and there is none to give up.")
    if not chosen:
        return Deal("Reroll", "Pick any dice of one resource. It costs a luxury die.")
    give = Pips((picked - chosen)[Resource.LUXURIES] or (min(spare),))
    command = Reroll(chosen=chosen, give=give)
    if refusal := view.preview(command).refusal:
        return Deal("Reroll", refusal.message)
    [(resource, faces)] = chosen
    label = f"Reroll {resource} {listed(faces)}, giving up luxury {give}"
    return Deal("Reroll", "It costs a luxury die.", (view.act(command, label),))


def deals(view: View, picked: Pool) -> Iterator[Deal]:
    """One with each faction that has a market."""
    for faction in view.world.factions.values():
        if faction.trade:
            yield _deal(view, faction, faction.trade, picked)


def _deal(view: View, faction: Faction, market: Market, picked: Pool) -> Deal:
    if reason := why_not_trade(view.world, faction):
        return Deal(faction.name, reason)
    on_offer = f"In dice: {either(terms(market, rate) for rate in faction.rates)}."
    held = view.world.treasury.pool[market.pays]
    # The rates come best first, and only the best for each number of dice is worth a button.
    trades: dict[int, Action | None] = {}
    for rate in open_rates(view.world, faction):
        faces = picked[market.pays] if picked else held[-rate.pay :]
        if len(faces) == rate.pay and rate.pay not in trades:
            trades[rate.pay] = _trade(view, faction, market, rate, faces)
    return Deal(faction.name, on_offer, tuple(trades.values()))


def _trade(
    view: View, faction: Faction, market: Market, rate: Rate, faces: tuple[int, ...]
) -> Action | None:
    gain = market.gets.dice(rate.get) if market.gets else f"{rate.get} of the Empire's stability"
    command = Trade(faction=faction.id, rate=rate, give=Pips(faces))
    return view.act(command, f"Trade {market.pays} {listed(faces)} to {faction.name} for {gain}")
