"""The realm at a glance, which is also what the players' address shows."""

from warlog.application.queries.stats import ShowStats
from warlog.projections.sheets.threats import pending
from warlog.projections.stats import Stats
from warlog.web.screens.realm import aspects, holdings, lands, rules, tracks
from warlog.web.screens.standings import Standings
from warlog.web.view import View


def context(view: View) -> dict[str, object]:
    plans = lands.plans(view)
    seasons = view.table.memory(Standings).at(view.history, view.entry)
    return {
        "stronghold": holdings.stronghold(view),
        "dominions": lands.dominions(view, plans),
        "factions": lands.factions(view, plans),
        "threats": pending(view.world),
        "autarch": tracks.autarch(view),
        "trees": holdings.trees(view),
        "army": holdings.army(view),
        "themes": aspects.themes(view),
        "aspects": aspects.campaign_aspects(view),
        "charts": list(Stats(seasons).charts()),
        "luck": None if view.is_past else view.act(ShowStats(), "Who has been lucky?"),
        "rules": rules.house_rules(view),
    }
