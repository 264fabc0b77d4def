"""The site's templates."""

from pathlib import Path

from warlog.domain.core.english import capital, counted, listed, signed, spaced
from warlog.domain.model.fate.terms import rung
from warlog.projections.html.environment import new_environment
from warlog.web.wording import plain

_TEMPLATES = new_environment(Path(__file__).with_name("templates"))
_TEMPLATES.filters |= {
    each.__name__: each for each in (capital, counted, listed, plain, rung, signed, spaced)
}


def draw(template: str, /, **context: object) -> str:
    """A page, or a part that a page's script puts in place."""
    return _TEMPLATES.get_template(f"{template}.html").render(context)
