"""The function that app.yaml names. The interview itself needs no code."""

from towpath import Context, Figures, Result, Spec


def file_ticket(spec: Spec, ctx: Context) -> Result:
    # A real desk posts to its tracker here, with ctx.key as the ticket's id, so that a retry
    # cannot file it twice. spec.finding holds the interview's answers, if there was one.
    reference = f"IT-{(ctx.key or '')[:6].upper()}"
    words = {name: text[ctx.language] for name, text in ctx.settings["words"].items()}
    hours = words["hours"].format(hours=ctx.settings["reply_within"][spec["urgency"]])
    return Result(words["filed"], [Figures({words["reference"]: reference, words["reply"]: hours})])
