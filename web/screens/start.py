"""PLACEHOLDER"""

from warlog.web.host import Host
from warlog.web.viewers import Viewer


def context(host: Host, viewer: Viewer) -> dict[str, object]:
    return {}
