"""Keeps a visitor's wording for the section that they chose, in the app's folder."""

from pathlib import Path

from anyio import from_thread
from fastapi import APIRouter, HTTPException, Response

from towpath.authoring import wordings
from towpath.authoring.edit.transaction import Unwritable, write
from towpath.authoring.folder import load_folder
from towpath.authoring.schema.mistakes import AppError
from towpath.web.console.editing import SAVING
from towpath.web.console.example_candidates import ExampleCandidates
from towpath.web.console.request import Here, Posted, field

router = APIRouter()


@router.post("/conversations/{id}/turns/{number}/wording")
def keep(page: Here, id: str, number: int, form: Posted) -> Response:
    """The text and the section are the stored ones, so nothing else can be written."""
    chosen = ExampleCandidates(page).wording(id, number)
    if chosen is None or page.app.folder is None:
        raise HTTPException(409, "This wording cannot be kept.")
    folder, question = Path(page.app.folder), " ".join(chosen.query.split())
    with SAVING:
        try:
            file, known = folder / wordings.KEPT, wordings.read(folder).kept
            write(file, wordings.with_kept(file, known, chosen.section.name, question))
            from_thread.run(page.owner.reload, load_folder(folder))
        except (AppError, Unwritable, ValueError) as error:
            raise HTTPException(409, f"The wording was not kept. {error}") from None
    kept = {name: field(form, name) for name in ("days", "role") if field(form, name)}
    return page.redirect("", "wording", "chosen", **kept)
