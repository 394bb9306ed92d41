"""Results: confirmed specs and their dashboards, jobs in trouble, exports and shared links."""

from collections.abc import Iterator
from dataclasses import replace
from tempfile import TemporaryFile
from typing import Any, Literal, TextIO
from zoneinfo import ZoneInfo

from anyio import from_thread
from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from towpath import locales
from towpath.core.model.app import App
from towpath.core.model.markup import markdown
from towpath.core.model.results import Outcome
from towpath.core.model.slots import Slot
from towpath.core.model.spec import Spec, entries
from towpath.core.model.text import capitalise, spell_out
from towpath.core.model.voice import Voice
from towpath.core.narrow.amendments import in_zone
from towpath.runtime import file_links
from towpath.runtime.owner import Job, NotFound
from towpath.runtime.redact import without
from towpath.web.console.request import HEADERS, PER_PAGE, Here, PageNumber

MOST_TROUBLED = 20
CHUNK = 65536

router = APIRouter()
public = APIRouter(include_in_schema=False)


@router.get("/results")
def listing(page: Here, task: str = "", number: PageNumber = 1) -> Response:
    jobs = page.owner.results(task, (number - 1) * PER_PAGE, PER_PAGE + 1)
    voice = locales.named().voice

    def rows(spec: Spec) -> Iterator[tuple[str, tuple[str, str, str]]]:
        # A cancellation may have no values but those of what it cancels.
        spec = spec if spec.slots else spec.previous or spec
        return zip(spec.slots, _rows(page.app, _local(page.app, spec), voice), strict=True)

    return page.render(
        "results",
        jobs=[replace(each, spec=each.current) for each in jobs],
        rows=rows,
        troubled=page.owner.troubled_jobs(MOST_TROUBLED),
        task=task,
        number=number,
    )


@router.get("/results.{form}")
def export(page: Here, form: Literal["csv", "jsonl"]) -> Response:
    # Excel takes a CSV file for UTF-8 only if it begins with the mark.
    file = TemporaryFile("w+", encoding="utf-8-sig" if form == "csv" else "utf-8", newline="")  # noqa: SIM115
    page.owner.export(form, file)
    headers = HEADERS | {"Content-Disposition": f'attachment; filename="results.{form}"'}
    return StreamingResponse(
        _chunks(file), 200, headers, "text/csv" if form == "csv" else "application/jsonl"
    )


@router.get("/results/{key}")
def result(page: Here, key: str) -> Response:
    job, outcome, language = page.owner.result(key)
    job = replace(job, spec=_local(page.app, job.current))
    ids = file_links.ids_in(page.app, job.spec)
    values = (each for _, value in job.spec.items() for each in entries(value))
    files = [each for each in values if each.get("id") in ids]
    return page.render("result", files=files, **_shown(page.app, job, outcome, language))


@router.post("/results/{key}/retry")
def retry(page: Here, key: str) -> Response:
    if from_thread.run(page.owner.retry, key):
        return page.redirect("results", "retried")
    job, *_ = page.owner.result(key)
    return page.redirect("results", "trying" if job.status == "pending" else "settled")


@router.post("/results/{key}/share")
def share(page: Here, key: str) -> Response:
    page.owner.share_result(key)
    return page.redirect(f"results/{key}")


@router.post("/results/{key}/unshare")
def unshare(page: Here, key: str) -> Response:
    page.owner.unshare_result(key)
    return page.redirect(f"results/{key}", "unshared")


@public.get("/shared/{secret}")
def shared(page: Here, secret: str) -> Response:
    try:
        job, outcome, language = page.owner.shared_result(secret)
    except NotFound:
        return page.render("trouble", 404, title="Not Found", detail="This link no longer works.")
    if job.cancelled or job.changed:
        detail = "This has been changed or cancelled since it was shared."
        return page.render("trouble", 410, title="No Longer Current", detail=detail)
    task = page.app.tasks.get(job.spec.task)
    # A slot that the app no longer has may have been sensitive.
    known = task.slots.keys() - task.sensitive if task else set()
    filled = job.spec.slots
    secrets = [e for n in filled.keys() - known for e in (filled[n].value, filled[n].quote)]
    # A description may repeat a sensitive value.
    shown = {
        name: each.but(value=without(each.value, secrets), quote=None)
        for name, each in filled.items()
        if name in known
    }
    spec = job.spec.but(slots=shown, labels=without(job.spec.labels, secrets))
    return page.render("shared", **_shown(page.app, replace(job, spec=spec), outcome, language))


def _shown(app: App, job: Job, outcome: Outcome | None, language: str) -> dict[str, Any]:
    return {
        "job": job,
        "rows": list(_rows(app, job.spec, locales.of(app, language).voice)),
        "outcome": outcome and (outcome.text or outcome.blocks) and outcome.model_dump(mode="json"),
        "said": markdown(outcome.text) if outcome else "",
        "language": language,
        "phrases": dict(locales.of(app, language).phrasebook.page),
    }


def _local(app: App, spec: Spec) -> Spec:
    """With its moments in the owner's time zone, and not the visitor's."""
    return in_zone(app, spec, ZoneInfo(app.timezone))


def _rows(app: App, spec: Spec, voice: Voice) -> Iterator[tuple[str, str, str]]:
    """A value whose slot has changed since is shown as it was stored."""
    task = app.tasks.get(spec.task)
    for name, filled in spec.slots.items():
        slot = (task.slots.get(name) if task else None) or Slot(name, label={"": spell_out(name)})
        yield capitalise(voice.text(slot.label)), voice.confirmed(slot, spec), filled.source


def _chunks(file: TextIO) -> Iterator[bytes]:
    with file:
        file.flush()
        file.buffer.seek(0)
        while chunk := file.buffer.read(CHUNK):
            yield chunk
