from datetime import date

from towpath import Reopen


def stylists(spec, ctx):
    return ["Maria", "Tom"] if date.fromisoformat(spec["day"]).weekday() < 4 else ["Tom", "Ines"]


def not_on_sunday(spec, ctx):
    if date.fromisoformat(spec["day"]).weekday() == 6:
        raise Reopen("day", "We are closed on Sundays.")
