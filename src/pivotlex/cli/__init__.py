"""The command line. Each command imports what it needs when it runs, so start-up stays quick."""

import sys
from typing import Any

import typer
from typer.core import TyperCommand

from pivotlex.cli.build import build
from pivotlex.cli.evaluate import evaluate
from pivotlex.cli.export import export
from pivotlex.cli.lookup import lookup
from pivotlex.cli.translate import translate
from pivotlex.errors import InputError


class _Command(TyperCommand):
    """Refuses a second value for an option that takes one, where the last would silently win."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        given = self.make_parser(ctx).parse_args(args=list(args))[2]
        for option in given:
            takes_one = not (option.multiple or getattr(option, "is_flag", False))
            if takes_one and given.count(option) > 1:
                raise InputError(f"{option.opts[0]} takes one value, but is given more than once")
        return super().parse_args(ctx, args)


app = typer.Typer(
    help="Bilingual dictionaries for language pairs that have none.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (build, lookup, export, evaluate, translate):
    app.command(cls=_Command)(command)


def main() -> None:
    try:
        app()
    except (InputError, OSError) as error:
        sys.exit(f"pivotlex: error: {error}")
