"""`towpath console`."""

from contextlib import closing
from typing import Annotated

from towpath.cli import options
from towpath.runtime.owner import console_auth
from towpath.store.database import Database


def console(
    app: options.AppName,
    db: options.Db = None,
    url: Annotated[
        str, options.option("url", "Where the app is served.")
    ] = "http://127.0.0.1:8000",
) -> None:
    """Print a new one-time link to the console."""
    with closing(options.existing_database(app, db)) as database:
        print(sign_in_help(database, url))


def sign_in_help(database: Database, url: str) -> str:
    if console_auth.password():
        return f"The console takes your password at {url.rstrip('/')}/console"
    return f"Sign in to the console, once, at {console_auth.link(database, url)}"
