"""The words for every event of the campaign outside its encounters."""

from warlog.projections.wording import campaign, heroes, missions, realm, stronghold, threats

__all__ = ["campaign", "heroes", "missions", "realm", "stronghold", "threats"]
