"""Turns a misunderstood message into an example in app.yaml."""

from fastapi import APIRouter, HTTPException, Response

from towpath.authoring.edit.examples import add_example
from towpath.web.console.editing import Origin, Refusal, apply
from towpath.web.console.example_candidates import ExampleCandidates
from towpath.web.console.pages.conversations import TURNS_A_PAGE
from towpath.web.console.request import Here, Posted, address, field

OUTDATED = "app.yaml has changed since you opened that page. You can add it to the newer file here."

router = APIRouter()


@router.post("/conversations/{id}/turns/{number}/example")
def add(page: Here, id: str, number: int, form: Posted) -> Response:
    """The text is the stored one, so that only a message that was offered can be added."""
    offers = ExampleCandidates(page)
    if (offer := offers.of(id).get(number)) is None:
        raise HTTPException(409, "This message cannot be made an example.")
    target = next((each for each in offers.targets if str(each) == field(form, "target")), None)
    if target is None:
        raise HTTPException(422, "Choose one of the app's tasks or unsupported kinds.")

    kept = {name: field(form, name) for name in ("days", "role", "at") if field(form, name)}
    if "days" in kept:
        section, path, anchor = "Insights", "", "unsupported"
        query = kept
    else:
        section, path, anchor = "Conversations", f"conversations/{id}", f"turn-{number}"
        query = {"page": str(number // TURNS_A_PAGE + 1)}
    origin = Origin(section, address(path, query, anchor), "Back to the message")

    outcome = apply(
        page, field(form, "version"), lambda edit: add_example(edit, target, offer.text), origin
    )
    match outcome:
        case Refusal(status, reasons):
            return page.render(
                "example",
                status,
                reasons=[OUTDATED] if status == 409 else reasons,
                offers=ExampleCandidates(page),
                offer=offer,
                target=target,
                origin=origin,
                kept=kept,
            )
        case "saved":
            done = "example_starts" if offer.text in page.app.starters else "example"
            return page.redirect(path, done, anchor, **query)
        case str():
            return page.redirect(path, outcome, anchor, **query)
    return outcome
