"""The owner's console: Jinja pages and plain forms, behind a sign-in."""

from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import RedirectResponse

from towpath.authoring.schema.mistakes import AppError
from towpath.runtime.engine import Engine
from towpath.web import problems
from towpath.web.console import sign_in
from towpath.web.console.pages import (
    codes,
    conversations,
    examples,
    insights,
    results,
    roles,
    setup,
)
from towpath.web.console.request import ConsolePage
from towpath.web.rate_limits import RateLimits


def console(engine: Engine, rates: RateLimits) -> FastAPI:
    site = FastAPI(openapi_url=None, redirect_slashes=False, telemetry={"exclude": lambda _: True})
    site.state.engine, site.state.rates = engine, rates
    site.include_router(sign_in.router)
    for part in (insights, conversations, examples, results, roles, codes, setup):
        site.include_router(part.router, dependencies=[Depends(sign_in.owner)])
    site.add_exception_handler(sign_in.SignedOut, _to_sign_in)
    for error in (*problems.EXPECTED, AppError):
        site.add_exception_handler(error, _explain)
    return site


def _to_sign_in(request: Request, _: Exception) -> Response:
    return RedirectResponse(f"{ConsolePage(request).root}console/sign-in", 303)


def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, AppError):
        title, status, detail = "app.yaml has a mistake", 409, str(error)
    else:
        problem = problems.problem(error, ConsolePage(request).app)
        title, status, detail = problem.title, problem.status, problem.detail
    if status == 404:
        detail = "There is nothing here. It may have been erased."
    return ConsolePage(request).render("trouble", status, title=title, detail=detail)
