"""`pivotlex evaluate`: score a lexicon file, or compare two."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Option, echo


def evaluate(
    lexicon: Annotated[Path, Argument(help="A lexicon from any tool, or a marked sample.")],
    gold: Annotated[
        list[Path] | None,
        Option(help="A dictionary or query file with the right answers; may be repeated."),
    ] = None,
    other: Annotated[
        Path | None, Argument(help="A second lexicon, to compare with a paired test.")
    ] = None,
    split: Annotated[
        list[str] | None, Option(help="Score only this split of a query file; may be repeated.")
    ] = None,
    direction: Annotated[
        str | None, Option(help="As in ko-fr, for files that name their languages.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON instead of tables.")] = False,
) -> None:
    """Score a lexicon against a gold list, compare two lexicons, or score a marked sample."""
    if not gold:
        if other or split or lexicon.parent.parent.name == "lexicons":
            raise BadParameter("only a marked sample is scored without --gold")
        echo(_sample_report(lexicon, as_json))
        return
    from pivotlex.evaluation.summary import summarise
    from pivotlex.settings.codes import parse_direction

    lexicons = [lexicon, other] if other else [lexicon]
    languages = parse_direction(direction) if direction else None
    summary = summarise(gold, lexicons, split or [], languages)
    echo(json.dumps(summary, ensure_ascii=False) if as_json else _as_text(summary))


def _sample_report(sheet: Path, as_json: bool) -> str:
    from pivotlex.evaluation.sample import sample_precision
    from pivotlex.lexicon.marks import read_marks
    from pivotlex.settings.corpora import Source

    result = sample_precision(read_marks(Source(path=str(sheet))))
    lines = [f"{'confidence':<16}{'pairs':>9}{'marked':>8}{'precision':>11}  95% interval"]
    for name, row in result["levels"].items():
        counts, (low, high) = f"{row['pairs']:>9,}{row['marked']:>8,}", row["interval"]
        lines.append(f"{name:<16}{counts}{row['precision']:>11.1%}  {low:.1%}–{high:.1%}")
    if result["unmarked"]:
        lines.append(f"Rows without a mark, which do not count: {result['unmarked']}")
    return json.dumps(result) if as_json else "\n".join(lines)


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
