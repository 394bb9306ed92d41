"""Access codes: previewed, issued and revoked."""

import time

import segno
from fastapi import APIRouter, HTTPException, Response
from starlette.datastructures import FormData

from towpath.authoring.compile.roles import compile_terms
from towpath.authoring.schema import validate, yaml_file
from towpath.authoring.schema.app_yaml import TermsSection
from towpath.authoring.schema.mistakes import AppError, Report
from towpath.core.model.access import Terms
from towpath.runtime import access
from towpath.web.console.request import (
    PER_PAGE,
    ConsolePage,
    Here,
    PageNumber,
    Posted,
    field,
    lines,
)

router = APIRouter()


@router.get("/codes")
def listing(page: Here, number: PageNumber = 1) -> Response:
    latest = page.owner.codes()[::-1][(number - 1) * PER_PAGE :]
    return page.render("codes", codes=latest[: PER_PAGE + 1], number=number)


@router.get("/codes/new")
def blank(page: Here, role: str = "") -> Response:
    return page.render("code_form", typed=FormData(role=role), issued=None, reasons=[])


@router.post("/codes/new")
def issue(page: Here, form: Posted) -> Response:
    try:
        issued = _new_code(page, form)
    except AppError as error:
        reasons = [str(each) if each.file else each.message for each in error.mistakes]
        return page.render("code_form", 422, typed=form, issued=None, reasons=reasons)
    if field(form, "action") != "issue":
        return page.render("code_form", typed=form, issued=issued, reasons=[])
    if page.is_repeat(form):
        detail = "This form has issued its code. If you did not see it, revoke it and issue anew."
        raise HTTPException(409, detail)
    page.owner.add_code(issued.code)
    link = f"{page.site}#code={issued.text}"
    picture = segno.make(link, micro=False).svg_data_uri(scale=6, light="#fff")
    return page.render("code_issued", issued=issued, link=link, picture=picture)


@router.post("/codes/{hashed}/revoke")
def revoke(page: Here, hashed: str) -> Response:
    page.owner.revoke_code(hashed)
    return page.redirect("codes", "revoked")


def _new_code(page: ConsolePage, form: FormData) -> access.Issued:
    app, report = page.app, Report("")
    quota, expires, expires_at = field(form, "quota"), field(form, "expires"), None
    if field(form, "role") not in app.roles:
        report.add((), "Choose one of the app's roles.")
    if quota and not (quota.isdecimal() and len(quota) < 10 and int(quota) > 0):
        report.add((), "The quota should be a whole number from 1, or empty for no limit.")
    try:
        expires_at = access.expiry(expires, app.timezone) if expires else None
    except ValueError as error:
        report.add((), f"The expiry {error}")
    if expires_at is not None and expires_at <= time.time():
        report.add((), "The expiry is in the past.")
    terms = _terms(page, form, report)
    report.close()
    role, references = app.roles[field(form, "role")], page.owner.index.references
    most = int(quota) if quota else None
    return access.new_code(role, terms, references, field(form, "label"), most, expires_at)


def _terms(page: ConsolePage, form: FormData, report: Report) -> Terms:
    written = {
        "prompt": field(form, "prompt") or None,
        "starters": lines(form, "starters"),
        "require_ghost_evidence": field(form, "require_ghost_evidence") or None,
        "waypoints": yaml_file.parse(str(form.get("waypoints", "")), "Waypoints")[0],
    }
    return compile_terms(validate.validate(TermsSection, written, report), page.app.tasks, report)
