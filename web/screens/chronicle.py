"""PLACEHOLDER"""

from warlog.web.view import View


def context(view: View) -> dict[str, object]:
    return {}
