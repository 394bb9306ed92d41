"""The owner's console: Jinja pages and plain forms, behind a sign-in."""

from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import RedirectResponse

from towpath.authoring.mistakes import AppError
from towpath.runtime.engine import Engine
from towpath.web import problems
from towpath.web.console import (
    codes,
    conversations,
    examples,
    insights,
    results,
    roles,
    settings,
    signing,
)
from towpath.web.console.pages import Page
from towpath.web.rates import Rates


def console(engine: Engine, rates: Rates) -> FastAPI:
    site = FastAPI(openapi_url=None, redirect_slashes=False, telemetry={"exclude": lambda _: True})
    site.state.engine, site.state.rates = engine, rates
    site.include_router(signing.router)
    for part in (insights, conversations, examples, results, roles, codes, settings):
        site.include_router(part.router, dependencies=[Depends(signing.owner)])
    site.add_exception_handler(signing.SignedOut, _to_sign_in)
    for error in (*problems.EXPECTED, AppError):
        site.add_exception_handler(error, _explain)
    return site


def _to_sign_in(request: Request, _: Exception) -> Response:
    return RedirectResponse(f"{Page(request).root}console/sign-in", 303)


def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, AppError):
        title, status, detail = "app.yaml has a mistake", 409, str(error)
    else:
        problem = problems.problem(error, Page(request).app)
        title, status, detail = problem.title, problem.status, problem.detail
    if status == 404:
        detail = "There is nothing here. It may have been erased."
    return Page(request).render("trouble", status, title=title, detail=detail)
