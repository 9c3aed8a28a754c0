"""`pivotlex evaluate`: score a lexicon file, or compare two."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer


def evaluate(
    lexicon: Annotated[Path, typer.Argument(help="A lexicon file, from any tool.")],
    gold: Annotated[Path, typer.Option(help="A dictionary or query file with the right answers.")],
    other: Annotated[
        Path | None, typer.Argument(help="A second lexicon, to compare with a paired test.")
    ] = None,
    split: Annotated[
        list[str] | None,
        typer.Option(help="Score only this split of a query file; may be repeated."),
    ] = None,
    direction: Annotated[
        str | None, typer.Option(help="As in ko-fr, for files that name their languages.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")] = False,
) -> None:
    """Score a lexicon against a gold list, or compare two lexicons."""
    from pivotlex.evaluation.summary import summarise
    from pivotlex.settings.codes import parse_direction

    lexicons = [lexicon, other] if other else [lexicon]
    languages = parse_direction(direction) if direction else None
    summary = summarise(gold, lexicons, split or [], languages)
    typer.echo(json.dumps(summary, ensure_ascii=False) if as_json else _as_text(summary))


def _as_text(summary: dict[str, Any]) -> str:
    import pandas as pd

    blocks = []
    for lexicon in summary["lexicons"]:
        table = pd.DataFrame.from_dict(lexicon["bands"], orient="index").drop(columns="intervals")
        low, high = lexicon["bands"]["all"]["intervals"]["acc@1"]
        blocks.append(
            f"{lexicon['path']}\n{table.to_string()}\n95% interval of acc@1: {low}–{high}"
        )
    if "difference" in summary:
        table = pd.DataFrame.from_dict(summary["difference"], orient="index")
        table.columns = ["difference", "95% interval", "p"]
        blocks.append(f"The second minus the first\n{table.to_string()}")
    return "\n\n".join(blocks)
