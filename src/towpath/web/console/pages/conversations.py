"""Conversations and handoffs: the lists, and one transcript with its reasons."""

from datetime import datetime
from itertools import pairwise
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from anyio import from_thread
from fastapi import APIRouter, HTTPException, Query, Response

from towpath import locales
from towpath.authoring.edit import recordings
from towpath.authoring.edit.transaction import Unwritable
from towpath.core import view
from towpath.core.insights.summary import Tag, summarise
from towpath.runtime.owner import Filter
from towpath.runtime.refusals import Refused
from towpath.web.console.example_candidates import ExampleCandidates
from towpath.web.console.request import PER_PAGE, ConsolePage, Here, PageNumber, Posted, field
from towpath.web.files import download

TAGS: dict[Tag, str] = {
    "spoke": "With a message",
    "completed": "Completed a task",
    "unfinished": "Left a task unfinished",
    "arrived": "Reached a terminal",
    "unserved": "Unsupported or unanswered",
    "handoff": "Handed to a person",
    "waiting": "Waiting for a person",
    "disliked": "Rated down",
    "fallback": "Fell back to the local model",
}
TURNS_A_PAGE = 100
MOST_WORDS = 10

router = APIRouter()


@router.get("/conversations")
def listing(
    page: Here,
    q: Annotated[str, Query(max_length=200)] = "",
    show: Tag | Literal["all"] = "spoke",
    role: str = "",
    visitor: Annotated[str, Query(max_length=255)] = "",
    number: PageNumber = 1,
) -> Response:
    if len(q.split()) > MOST_WORDS:
        raise HTTPException(422, f"Search for at most {MOST_WORDS} words.")
    wanted = Filter(q, None if show == "all" else show, role, visitor=visitor)
    asked = {"q": q, "show": show, "role": role, "visitor": visitor, "number": number}
    return page.render("conversations", 200, **_entries(page, wanted, number), tags=TAGS, **asked)


@router.get("/handoffs")
def handoffs(
    page: Here, show: Literal["waiting", "handoff"] = "handoff", number: PageNumber = 1
) -> Response:
    entries = _entries(page, Filter(tag=show), number)
    return page.render("handoffs", 200, **entries, number=number, show=show)


@router.get("/conversations/{id}")
def transcript(page: Here, id: str, number: PageNumber = 1) -> Response:
    return _transcript(page, id, number)


@router.get("/files/{id}")
def file(page: Here, id: str) -> Response:
    return download(*page.owner.file(id))


@router.post("/conversations/{id}/reply")
def reply(page: Here, id: str, form: Posted) -> Response:
    if page.is_repeat(form):
        return page.redirect(f"conversations/{id}")
    try:
        from_thread.run(page.owner.reply, id, field(form, "text"), page.site)
    except Refused as refused:
        return _transcript(page, id, 1, trouble=str(refused), draft=field(form, "text"))
    return page.redirect(f"conversations/{id}", "replied", "reply")


@router.post("/conversations/{id}/close")
def close(page: Here, id: str, form: Posted) -> Response:
    if draft := field(form, "text"):
        return _transcript(page, id, 1, "Send it or clear it, and then close the handoff.", draft)
    from_thread.run(page.owner.end_handoff, id)
    return page.redirect(f"conversations/{id}", "closed")


@router.post("/conversations/{id}/erase")
async def erase(page: Here, id: str) -> Response:
    await page.owner.erase(id)
    return page.redirect("conversations", "erased")


@router.post("/conversations/{id}/scenario")
def scenario(page: Here, id: str) -> Response:
    found = page.owner.conversation(id)
    turns, moments = zip(*page.owner.dated_turns(id), strict=True)
    zone, snapshot, pinned = ZoneInfo(found.timezone), found.snapshot, page.owner.now
    now = pinned or datetime.fromtimestamp(moments[0], zone)
    heading = {
        "name": f"Conversation {id[:8]}",
        "timezone": found.timezone,
        "language": "-".join(filter(None, [turns[0].state.language, found.region])),
    } | ({"role": snapshot.name} if not snapshot.public else {})
    # The claims are personal, so the owner puts in any others that the scenario needs.
    signed_in = {"visitor": {"sub": "visitor"}} if found.visitor else {}
    text = recordings.scenario(
        page.app, heading | signed_in, turns, now.astimezone(zone) if now.tzinfo else now
    )
    if not text:
        raise HTTPException(409, "There is no message to play again, other than sensitive ones.")
    try:
        file, trouble = recordings.save(page.app, f"conversation-{id[:8]}", text).name, ""
    except Unwritable as unwritable:
        file, trouble = "", str(unwritable)
    return page.render("scenario", id=id, text=text, file=file, trouble=trouble)


def _entries(page: ConsolePage, wanted: Filter, number: int) -> dict[str, Any]:
    """One more than a page, which shows that another follows."""
    entries = page.owner.summaries(wanted, (number - 1) * PER_PAGE, PER_PAGE + 1)
    channels = page.owner.channels([each.conversation for each in entries])
    return {"entries": entries, "channels": channels}


def _transcript(
    page: ConsolePage, id: str, number: int, trouble: str = "", draft: str = ""
) -> Response:
    found = page.owner.conversation(id)
    turns, moments = zip(*page.owner.dated_turns(id), strict=True)
    told = summarise(turns, found.snapshot, found.held_out)
    first = (number - 1) * TURNS_A_PAGE
    shown = [
        (turn, [each.model_dump(mode="json") for each in view.messages(turn, following)])
        for turn, following in list(pairwise([*turns, None]))[first : first + TURNS_A_PAGE]
        if turn
    ]
    offers = ExampleCandidates(page)
    return page.render(
        "conversation",
        422 if trouble else 200,
        conversation=found,
        summary=told,
        progress=turns[-1].state.waypoint_progress,
        shown=shown,
        moments=moments,
        offers=offers,
        offered=offers.among(found, turns),
        ghosts=page.owner.ghosts(id),
        jobs=page.owner.jobs(id),
        phrases=dict(locales.of(page.app, told.language).phrasebook.page),
        number=number,
        has_more=len(turns) > first + TURNS_A_PAGE,
        trouble=trouble,
        draft=draft,
    )
