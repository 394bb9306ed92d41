"""The functions that app.yaml names."""

from datetime import date

from towpath import Context, Figures, Reopen, Result, Spec

SUNDAY = 6
PRICES = {"tune_up": 40, "repair": 65}


def open_that_day(spec: Spec, ctx: Context) -> None:
    if date.fromisoformat(spec["day"]).weekday() == SUNDAY:
        raise Reopen("day", "We are closed on Sundays.")


def reserve(spec: Spec, ctx: Context) -> Result:
    # A real app writes to its calendar here, with ctx.key as the booking's id, so that a retry
    # cannot book twice.
    reference = (ctx.key or "")[:6].upper()
    estimate = PRICES[spec["service"]] * spec["bikes"]
    figures = Figures({"Reference": reference, "Estimate": f"£{estimate}"})
    return Result(f"You are booked for {date.fromisoformat(spec['day']):%A %d %B}.", [figures])
