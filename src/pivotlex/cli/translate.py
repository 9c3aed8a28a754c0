"""`pivotlex translate`: trains what is missing, and translates a text."""

import csv
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pivotlex.cli.options import Strings, config_of, given, show


def translate(
    source: Annotated[str, Argument(help="The language of the text, such as en.")],
    target: Annotated[str, Argument(help="The language to translate into, such as ca.")],
    output: Annotated[Path, Option("--output", "-o", help="The folder for the results.")],
    via: Annotated[str | None, Option(help="The pivot language.")] = None,
    corpus: Annotated[
        Strings, Option(help="A parallel file, Moses prefix, folder or archive; may be repeated.")
    ] = None,
    tune: Annotated[Strings, Option(help="Parallel text to tune on; may be repeated.")] = None,
    strategy: Annotated[
        Strings, Option(help="cascade, or pseudo-corpus (the default); may be repeated.")
    ] = None,
    text: Annotated[
        str | None, Option("--input", help="One segment a line; - reads standard input.")
    ] = None,
    reference: Annotated[str | None, Option(help="A translation to score against.")] = None,
    glossary: Annotated[str | None, Option(help="A lexicon, or terms to enforce.")] = None,
    config: Annotated[Path | None, Option(help="A YAML file of settings.")] = None,
    changes: Annotated[
        Strings, Option("--set", metavar="KEY=VALUE", help="As in translation.search.beam=100.")
    ] = None,
    cores: Annotated[int | None, Option(min=1, help="All of them by default.")] = None,
    profile: Annotated[str | None, Option(help="A Snakemake profile, for a cluster.")] = None,
) -> None:
    """Translate text, directly or through a pivot. Without --input, only train."""
    from pivotlex import api
    from pivotlex.settings.study import read_study

    piped = _read_pipe(text) if text else None
    own: dict[str, Any] = {
        "directions": [[source, target]],
        "strategies": strategy,
        "tune": tune,
        "input": text and str(Path(text).expanduser().resolve()),
        "reference": reference,
        "glossary": glossary and {"path": glossary},
    }
    options = {"pivots": via and [via], "corpora": corpus, "translation": given(own)}
    values = config_of(config, options, changes)
    settings, results = read_study(values).translation, output / "translations"
    direction = settings.directions[0]
    if piped is not None:
        from pivotlex.formats.files import InputFile
        from pivotlex.settings.corpora import Source
        from pivotlex.translation.text.pairs import read_input

        file = InputFile("the piped text", Path(), Source(path="-"), content=piped)
        pairs = read_input(file, settings.reference, direction).to_pydict()
        # The workflow would save the piped text, so it only trains, and this process translates.
        values["translation"] |= {"input": None, "reference": None}
    translations = api.translate(values, output, cores=cores, profile=profile, show=show)
    closing = [f"Translation: {path}" for path in translations]
    if settings.glossary:
        closing += _glossary_lines(results / str(direction))
    if piped is not None:
        from pivotlex.translation.scores import score_systems

        made = api.translate_in_memory(values, output, pairs[direction.source], cores=cores)
        sys.stdout.buffer.writelines(f"{line}\n".encode() for line in next(iter(made.values())))
        if settings.reference:
            scores = score_systems(list(made.items()), pairs[direction.target], direction)
            closing += [_score_line({"text": "input"} | row) for row in scores]
    elif not translations:
        closing.append("The system is trained. Add --input FILE to translate with it.")
    if settings.tests or (settings.reference and translations):
        path = (results if settings.tests else translations[0].parent) / "scores.tsv"
        with path.open(encoding="utf-8") as table:
            closing += [*map(_score_line, csv.DictReader(table, delimiter="\t")), f"Scores: {path}"]
    for line in closing:
        print(line, file=sys.stdout if piped is None else sys.stderr)


def _read_pipe(text: str) -> bytes | None:
    """The bytes of standard input or of a named pipe; None for an ordinary file."""
    if text in ("-", "/dev/stdin"):
        return sys.stdin.buffer.read()
    path = Path(text)
    return path.read_bytes() if path.is_fifo() or path.is_char_device() else None


def _glossary_lines(folder: Path) -> Iterator[str]:
    from pivotlex.translation.glossary.marking import read_uses
    from pivotlex.translation.text.pairs import GLOSSARY

    counts = read_uses(folder).value_counts(["use", "reason"]).sort_index().reset_index()
    for use, reason, count in counts.itertuples(index=False):
        yield f"Glossary: {count:,} {'entry' if count == 1 else 'entries'} {use} ({reason})"
    if "general dictionary" in counts["reason"].to_numpy():
        yield "To enforce a general dictionary too, add --set translation.glossary.enforce_from=0"
    yield f"Each entry's use: {folder / GLOSSARY}"


def _score_line(row: Mapping[str, str]) -> str:
    test = f", p = {row['p_value']} against the first" if row["p_value"] else ""
    score = f"{row['metric']} {row['score']} ± {row['interval']}"
    return f"{row['text']}, {row['strategy']}: {score}{test}"
