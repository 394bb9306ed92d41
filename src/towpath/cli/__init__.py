"""The `towpath` command."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from towpath.authoring.schema.mistakes import AppError
from towpath.cli import (
    authoring,
    backup,
    chat,
    codes,
    console,
    evaluation,
    expansion,
    export,
    logs,
    serve,
    simulation,
    testing,
)
from towpath.language.encoder.model import EncoderError
from towpath.language.fallback import ModelError
from towpath.runtime.access import AccessError
from towpath.runtime.channels.interface import ChannelSettingError
from towpath.runtime.owner import DatabaseError
from towpath.runtime.smtp import MailSettingError
from towpath.runtime.webhooks import SecretError

command = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for function in (
    serve.serve,
    chat.chat,
    authoring.init,
    authoring.sync,
    authoring.check,
    expansion.expand,
    testing.test,
    simulation.simulate,
    export.export,
    backup.backup,
    console.console,
    authoring.schema,
):
    command.command()(function)
command.command("eval")(evaluation.evaluate)
command.add_typer(codes.command, name="codes")


@command.callback(invoke_without_command=True)
def _root(
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Conversations that must arrive somewhere."""
    if show_version:
        print(version("towpath"))
        raise typer.Exit


def main() -> None:
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    logs.configure()
    try:
        command()
    except AppError as error:
        count = len(error.mistakes)
        sys.exit(f"{error}\n\n{count} mistake{'s' * (count != 1)}.")
    except (
        AccessError,
        ChannelSettingError,
        DatabaseError,
        EncoderError,
        MailSettingError,
        ModelError,
        SecretError,
    ) as error:
        sys.exit(str(error))
