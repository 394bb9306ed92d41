"""The owner's console: Jinja pages and plain forms, behind a sign-in."""

from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import RedirectResponse

from towpath.authoring.schema.mistakes import AppError
from towpath.runtime.engine import Engine
from towpath.web import problems
from towpath.web.console import pages, sign_in
from towpath.web.console.request import ConsolePage


def console(engine: Engine) -> FastAPI:
    site = FastAPI(openapi_url=None, redirect_slashes=False, telemetry={"exclude": lambda _: True})
    site.state.engine = engine
    site.include_router(sign_in.router)
    for router in pages.ROUTERS:
        site.include_router(router, dependencies=[Depends(sign_in.require_owner)])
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
