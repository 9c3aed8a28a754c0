"""The command line. Each command imports what it needs when it runs, so start-up stays quick."""

import sys

import typer

from pivotlex.cli.build import build
from pivotlex.cli.evaluate import evaluate
from pivotlex.cli.export import export
from pivotlex.cli.lookup import lookup
from pivotlex.cli.translate import translate
from pivotlex.errors import InputError

app = typer.Typer(
    help="Bilingual dictionaries for language pairs that have none.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (build, lookup, export, evaluate, translate):
    app.command()(command)


def main() -> None:
    try:
        app()
    except (InputError, OSError) as error:
        sys.exit(f"pivotlex: error: {error}")
