"""The widget's loader, and the sites that may frame the chat page."""

import json
from pathlib import Path

from fastapi import APIRouter, Response

from towpath import locales
from towpath.core.model.app import App
from towpath.core.model.text import pick
from towpath.web.api import Running

LOADER = Path(__file__).with_name("static") / "js" / "embed.js"
LOOPBACK = tuple(
    f"{each}://{host}:*" for each in ("http", "https") for host in ("localhost", "127.0.0.1")
)
"""So that the widget can be tried before any site is listed."""

router = APIRouter(include_in_schema=False)


def origins(app: App) -> list[str]:
    return [*LOOPBACK, *app.widget.origins]


@router.get("/embed.js")
def loader(engine: Running) -> Response:
    app = engine.app
    words = {
        language: {"name": pick(app.name, language)}
        | {key: locales.of(app, language).phrasebook.page[key] for key in ("launch", "unread")}
        for language in app.languages
    }
    settings = json.dumps({"origins": origins(app), "color": app.widget.color, "words": words})
    script = LOADER.read_text("utf-8").replace("/* settings */ {}", settings)
    return Response(script, media_type="text/javascript")
