"""What every console page needs. All its addresses are relative, so it works under any path."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlencode, urljoin

from fastapi import Depends, Query, Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.datastructures import FormData

from towpath.core.model.app import App
from towpath.runtime.engine import owner_of
from towpath.runtime.owner import Owner
from towpath.web.console.formatting import FILTERS, NOTICES

PER_PAGE = 25
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Robots-Tag": "noindex",
}

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(FILTERS)


@dataclass
class ConsolePage:
    request: Request

    @cached_property
    def owner(self) -> Owner:
        return owner_of(self.request.app.state.engine)

    @property
    def app(self) -> App:
        return self.owner.app

    @cached_property
    def root(self) -> str:
        """The way up to the chat page."""
        scope = self.request.scope
        within: str = scope["path"].removeprefix(scope["root_path"])
        in_console = scope["root_path"].endswith("/console") and not within.startswith("/shared/")
        return "../" * (within.count("/") - 1 + in_console)

    @property
    def site(self) -> str:
        """The chat page's whole address, as the owner's browser reaches it."""
        return urljoin(str(self.request.url), self.root)

    def query(self, **changes: object) -> str:
        """This page's own, with these changes."""
        fields = {**self.request.query_params, "done": None, **changes}
        return "?" + urlencode({name: value for name, value in fields.items() if value})

    def render(self, template: str, status: int = 200, **values: Any) -> HTMLResponse:
        state = self.request.state
        html = _templates.get_template(f"{template}.html").render(
            page=self,
            app=self.app,
            root=self.root,
            csrf=getattr(state, "csrf", ""),
            due=getattr(state, "due", None),
            notice=NOTICES.get(self.request.query_params.get("done", "")),
            fresh=secrets.token_hex(8),
            per_page=PER_PAGE,
            **values,
        )
        return HTMLResponse(html, status, HEADERS)

    def is_repeat(self, form: FormData) -> bool:
        """The page's script stops a double click, and this stops one that gets past it."""
        sent = f"{self.request.url.path} {form.multi_items()}"
        return "once" in form and self.owner.is_repeat(sent)

    def redirect(
        self, path: str, done: str = "", anchor: str = "", **query: str
    ) -> RedirectResponse:
        within = address(path, {"done": done, **query} if done else query, anchor)
        return RedirectResponse(f"{self.root}console/{within}", 303, HEADERS)


def address(path: str, query: Mapping[str, str], anchor: str = "") -> str:
    return path + (f"?{urlencode(query)}" if query else "") + (anchor and f"#{anchor}")


async def _page(request: Request) -> ConsolePage:
    # A mounted app gets no start-up event.
    request.app.state.engine.start()
    return ConsolePage(request)


async def _form(request: Request) -> FormData:
    return await request.form(max_files=0)


def field(form: FormData, name: str) -> str:
    return str(form.get(name, "")).replace("\r\n", "\n").strip()


def lines(form: FormData, name: str) -> list[str]:
    return [line.strip() for line in field(form, name).split("\n") if line.strip()]


Here = Annotated[ConsolePage, Depends(_page)]
Posted = Annotated[FormData, Depends(_form)]
PageNumber = Annotated[int, Query(alias="page", ge=1, le=10**6)]
