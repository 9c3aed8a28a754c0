"""`pivotlex export`: a lexicon for a spreadsheet, a CAT tool or machine translation."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option


def export(
    folder: Annotated[Path, Argument(help="The folder of a build.")],
    format_name: Annotated[
        str | None,
        Option("--format", help="xlsx (the default), csv, tbx, tbx3, omegat, deepl, muse, moses."),
    ] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", help="The file; in FOLDER/exports by default.")
    ] = None,
    min_confidence: Annotated[
        float | None, Option(help="The least score; 0.5 for tbx, tbx3, omegat and deepl.")
    ] = None,
    top_k: Annotated[int | None, Option(min=1, help="The most translations of one entry.")] = None,
    only: Annotated[
        Literal["words", "terms", "listed"] | None,
        Option(help="Only words, multi-word terms, or what the build's --terms listed."),
    ] = None,
    min_termhood: Annotated[
        float | None,
        Option(help="Only sources whose termhood is above this; 0 is as common as in general use."),
    ] = None,
    min_consensus: Annotated[
        float | None,
        Option(help="Only sources whose consensus is above this; 0 is one document alone."),
    ] = None,
    sort: Annotated[
        Literal["source", "termhood"],
        Option(help="By spelling, or with the domain's own vocabulary first."),
    ] = "source",
    sample: Annotated[
        int | None, Option(min=1, help="A blind sample of this many pairs, to mark and evaluate.")
    ] = None,
    direction: Annotated[str | None, Option(help="As in ko-fr, if there are several.")] = None,
    method: Annotated[str | None, Option(help="The last build's first, by default.")] = None,
) -> None:
    """Export a lexicon as a review sheet, a termbase or a glossary."""
    from pivotlex.export import run

    done = run.export(
        folder,
        format_name,
        output,
        min_confidence=min_confidence,
        top_k=top_k,
        only=only,
        min_termhood=min_termhood,
        min_consensus=min_consensus,
        sort=sort,
        sample=sample,
        direction=direction,
        method=method,
    )
    least = f" that score {done.min_confidence:g} or more" if done.min_confidence > 0 else ""
    print(f"Wrote {done.pairs:,} pairs{least} to {done.path}")
    if done.left_out:
        print(f"Left out {done.left_out:,} that the format cannot hold")
    if done.unmeasured:
        print(f"{done.unmeasured:,} sources have no termhood, so they pass no cut and sort last")
