"""`towpath console`."""

from typing import Annotated

from towpath.cli import options
from towpath.runtime.owner import Records


def console(
    app: options.AppName,
    db: options.Db = None,
    url: Annotated[
        str, options.option("url", "Where the app is served.")
    ] = "http://127.0.0.1:8000",
) -> None:
    """Print a new one-time link to the console."""
    with options.existing_records(app, db) as records:
        print(sign_in_help(records, url))


def sign_in_help(records: Records, url: str) -> str:
    if records.auth.has_password:
        return f"The console takes your password at {url.rstrip('/')}/console"
    return f"Sign in to the console, once, at {records.auth.new_link(url)}"
