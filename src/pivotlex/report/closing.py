"""What a build says when it ends. It is read from the results, so a rerun says the same."""

import csv
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from pivotlex.lexicon.confidence import LEVELS, is_calibrated
from pivotlex.lexicon.stored_review import STORED_REVIEW
from pivotlex.lookup.index import Index
from pivotlex.settings.evaluation import ALL


def closing_lines(record_path: Path) -> Iterator[str]:
    """From the build's record of provenance."""
    if not record_path.exists():  # A profile can make Snakemake stop early.
        yield f"The run ended before all results were made in {record_path.parents[1]}"
        return
    record, folder = json.loads(record_path.read_bytes()), record_path.parents[1]
    results = [folder / name for name in record["results"]]
    for direction in dict.fromkeys(record["settings"]["directions"]):
        yield from direction_lines(folder, direction, results)
    if folder / "scores.tsv" in results:
        yield from _score_lines(folder / "scores.tsv")
        yield f"Scores against the gold list: {folder / 'scores.tsv'}"
    for name in ("figures", "tables", "model", "translations"):
        if any(path.is_relative_to(folder / name) for path in results):
            yield f"{name.capitalize()}: {folder / name}"
    yield from (f"Warning: {text}" for text in record["warnings"])


def direction_lines(folder: Path, direction: str, results: list[Path]) -> Iterator[str]:
    with Index.of(folder, direction) as index:
        method, levels, corpora = (index.about[name] for name in ("method", "levels", "corpora"))
        verdicts = [is_right for (is_right,) in index.rows("SELECT is_right FROM judged")]
    yield f"{direction}: {sum(levels.values()):,} entries by {method}"
    if not sum(levels.values()):
        yield "  Nothing links the two languages: the inputs are too small or unlike."
    for level, least in LEVELS.items() if is_calibrated(method) else ():
        bound = f"{least} or more" if least > 0 else "the rest"
        yield f"  {levels[level]:>9,} of {level} confidence ({bound})"
    if not is_calibrated(method):
        yield "  Its scores order the translations, but are no confidence levels."
    for corpus in corpora:
        kind = "pairs" if len(corpus["languages"]) > 1 else "lines"
        name = "-".join(corpus["languages"])
        yield f"  From {corpus['kept']:,} {name} {kind}, of {corpus['read']:,} that were read"
    if verdicts:
        counts = f"{sum(verdicts):,} accepted, {len(verdicts) - sum(verdicts):,} rejected"
        yield f"  {len(verdicts):,} marks applied ({counts}), and kept in {folder / STORED_REVIEW}"
    lexicons = [path for path in results if path.parent == folder / "lexicons" / direction]
    yield f"  Lexicon: {folder / 'lexicons' / direction / method}.tsv"
    if others := [path.stem for path in lexicons if path.stem != method]:
        yield f"  Beside it are those of {', '.join(others)}"
    yield f"  Page: {folder / 'pages' / direction}.html"
    for path in (path for path in results if path.parent == folder / "term-lists" / direction):
        count = len(path.read_bytes().splitlines()) - 1
        yield f"  Your terms, {path.stem}{f' ({count:,})' * (path.stem == 'untranslated')}: {path}"


def _score_lines(path: Path) -> Iterator[str]:
    """A table for each gold list, with a row for each method and a column for each direction."""
    tables: dict[str, dict[tuple[str, str], dict[str, str]]] = defaultdict(
        lambda: defaultdict(dict)
    )
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            is_whole = {row["kind"], row["band"], row["pos"]} == {ALL} and not row["variant"]
            if is_whole and row["metric"] == "accuracy":
                curve = tables[row["gold"]][row["method"], row["direction"]]
                curve[row["rank"]] = f"{100 * float(row['value']):.1f}"
    for gold, curves in tables.items():
        methods, directions = (dict.fromkeys(names) for names in zip(*curves, strict=True))
        depth = max(next(iter(curves.values())), key=int)
        yield f"Accuracy (%) at rank 1 / within {depth}, on the list `{gold}`:"
        yield f"  {'':<18}" + "".join(f"{direction:>15}" for direction in directions)
        for method in methods:
            found = (curves.get((method, direction)) for direction in directions)
            cells = (f"{curve['1']} / {curve[depth]}" if curve else "" for curve in found)
            yield f"  {method:<18}" + "".join(f"{cell:>15}" for cell in cells)
