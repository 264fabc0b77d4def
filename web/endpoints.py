"""Answering requests: who is asking, what they sent, and what the campaign says to it."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from warlog.application import Campaign
from warlog.application.journal.history import History
from warlog.domain.core import limits
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.values import whole_number
from warlog.projections.audience import Audience
from warlog.web import forms
from warlog.web.pages import PAGES, Pages, draw_form
from warlog.web.views import View


class Endpoints:
    """They never wait in mid-command, so they share one campaign without a lock."""

    def __init__(self, campaign: Campaign, token: str, by: str) -> None:
        self._campaign = campaign
        self._token = token
        self._by = by
        self._edition = campaign.history().head_cache.edition
        self._pages = Pages(campaign)

    async def page(self, request: Request) -> Response:
        """With none named, the encounter if one is running, and otherwise the realm."""
        audience = self._audience(request)
        query = request.query_params
        with self._visit() as history:
            view = View.of(history, audience, query.get("at"), query.get("step"))
            usual = "encounter" if view.game.world.encounter else "realm"
            name = request.path_params.get("page", usual)
            if name not in PAGES:
                raise HTTPException(HTTPStatus.NOT_FOUND)
            return HTMLResponse(self._pages.draw(name, view, query))

    async def tip(self, request: Request) -> Response:
        """What a page asks again and again, to learn whether it is out of date."""
        self._audience(request)
        with self._visit() as history:
            headers = {"Warlog-Edition": self._edition}
            return JSONResponse({"tip": history.tip.number}, headers=headers)

    async def form(self, request: Request) -> Response:
        """A command's form, holding the posted fields."""
        posted = await self._posted(request)
        with self._visit() as history:
            declaration = forms.declaration_of(posted.get("words"))
            return HTMLResponse(draw_form(declaration, posted["fields"], history.game()))

    async def do(self, request: Request) -> Response:
        """Play the posted command, unless the page that sent it is out of date."""
        posted = await self._posted(request)
        with self._visit():
            if posted.get("edition", self._edition) != self._edition:
                raise Refused(
                    "The campaign has been reloaded since this page was drawn. Look again."
                )
            command = forms.read_form(forms.declaration_of(posted.get("words")), posted["fields"])
            expected_head = whole_number(posted.get("expect"))
            report = self._campaign.do(command, by=self._by, expect=expected_head)
            return JSONResponse({"ok": True, **report.data()})

    @contextmanager
    def _visit(self) -> Iterator[History]:
        """What is kept by entry number goes when the journal is replaced."""
        with self._campaign.visit():
            history = self._campaign.history()
            if history.head_cache.edition != self._edition:
                self._edition = history.head_cache.edition
                self._pages = Pages(self._campaign, replaced_at=history.tip.number)
            yield history

    def _audience(self, request: Request) -> Audience:
        """A wrong token is refused, and is not taken for a player."""
        given = request.path_params.get("token")
        if given is None:
            return Audience.PLAYERS
        if not secrets.compare_digest(given.encode(errors="replace"), self._token.encode()):
            raise HTTPException(HTTPStatus.FORBIDDEN, "That is not the game master's address.")
        return Audience.GM

    async def _posted(self, request: Request) -> dict[str, Any]:
        if self._audience(request) is not Audience.GM:
            raise HTTPException(HTTPStatus.FORBIDDEN, "The players' address is read-only.")
        body = b""
        async for chunk in request.stream():
            body += chunk
            limits.at_most(limits.FILE_BYTES, len(body), "the size of a request")
        try:
            posted = json.loads(body)
            return dict(posted, fields=dict(posted.get("fields", {})))
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise Unreadable("Post a JSON object with words, fields and expect.") from None
