"""Signing in and out, and the guard on every other page."""

import asyncio
import secrets
from dataclasses import dataclass

from fastapi import APIRouter, Depends, HTTPException, Response

from towpath.runtime.access import hashed
from towpath.runtime.owner import Filter, console_auth
from towpath.runtime.refusals import Denied
from towpath.web.clients import client_of
from towpath.web.console.request import ConsolePage, Here, Posted, field

CATCH_UP_SECONDS = 0.5

router = APIRouter()


class SignedOut(Exception):
    pass


@dataclass(frozen=True)
class Due:
    """What waits for the owner."""

    handoffs: int
    jobs: int
    uncounted: int
    troubles: list[tuple[str, int]]


def require_owner(page: Here, form: Posted) -> None:
    request = page.request
    session = request.cookies.get(_cookie(page), "")
    if not page.owner.auth.is_signed_in(session):
        raise SignedOut
    request.state.csrf = hashed(f"form:{session}")
    if request.method != "GET":
        _check_origin(page)
        if not secrets.compare_digest(hashed(field(form, "csrf")), hashed(request.state.csrf)):
            raise HTTPException(
                403, "This form is not from this console. Reload it, and try again."
            )
    uncounted = page.owner.update_summaries(CATCH_UP_SECONDS)
    waiting = page.owner.count_summaries(Filter(tag="waiting"))
    troubles = page.owner.troubles.recent()
    request.state.due = Due(waiting, page.owner.count_troubled_jobs(), uncounted, troubles)


@router.get("/sign-in")
def sign_in(page: Here) -> Response:
    return _form(page)


@router.post("/sign-in")
async def by_password(page: Here, form: Posted) -> Response:
    _check_origin(page)
    try:
        async with page.owner.rate_limits.guessing(await client_of(page.request), "passwords"):
            typed = str(form.get("password", ""))
            if not (session := await asyncio.to_thread(page.owner.auth.by_password, typed)):
                raise Denied("That is not the password.", "unknown")
    except Denied as denied:
        return _form(page, str(denied))
    return _signed_in(page, session)


@router.get("/enter")
def by_link(page: Here, key: str = "") -> Response:
    if session := page.owner.auth.by_link(key):
        return _signed_in(page, session)
    if page.owner.auth.is_signed_in(page.request.cookies.get(_cookie(page), "")):
        return page.redirect("")
    return _form(page, "That link has been used, or has expired.")


@router.post("/sign-out", dependencies=[Depends(require_owner)])
def sign_out(page: Here) -> Response:
    page.owner.auth.sign_out(page.request.cookies[_cookie(page)])
    return page.redirect("sign-in")


def _form(page: ConsolePage, trouble: str = "") -> Response:
    status = 403 if trouble else 200
    return page.render(
        "sign_in", status, has_password=page.owner.auth.has_password, trouble=trouble
    )


def _signed_in(page: ConsolePage, session: str) -> Response:
    response = page.redirect("")
    # With no path, a browser keeps the cookie to /console, wherever that is mounted.
    response.set_cookie(
        _cookie(page),
        session,
        max_age=console_auth.SESSION_SECONDS,
        path=None,
        secure=page.request.url.scheme == "https",
        httponly=True,
    )
    return response


def _cookie(page: ConsolePage) -> str:
    """Browsers share cookies among a host's ports, and each port may serve another app."""
    return f"towpath-{page.request.url.port or 'console'}"


def _check_origin(page: ConsolePage) -> None:
    if page.request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
        raise HTTPException(403, "This form was sent from another site.")
