"""`pivotlex translate`: trains what is missing, and translates a text."""

import csv
import hashlib
import sys
from collections.abc import Iterator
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

    own: dict[str, Any] = {
        "directions": [[source, target]],
        "strategies": strategy,
        "tune": tune,
        "input": text and _as_file(text, output),
        "reference": reference,
        "glossary": glossary and {"path": glossary},
    }
    options = {"pivots": via and [via], "corpora": corpus, "translation": given(own)}
    values = config_of(config, options, changes)
    translations = api.translate(values, output, cores=cores, profile=profile, show=show)
    closing = [f"Translation: {path}" for path in translations]
    if values["translation"].get("reference") or values["translation"].get("tests"):
        closing += _score_lines(output / "translations" / "scores.tsv")
    if text == "-":
        sys.stdout.buffer.write(translations[0].read_bytes())
    print(
        "\n".join(closing) or "The system is trained. Add --input FILE to translate with it.",
        file=sys.stderr if text == "-" else sys.stdout,
    )


def _as_file(text: str, output: Path) -> str:
    """A job cannot read this process's pipes, so what comes through one is saved first."""
    from pivotlex.formats.drafts import drafts
    from pivotlex.settings.locations import BUILD_HOME

    if text != "-" and not (Path(text).is_fifo() or Path(text).is_char_device()):
        return str(Path(text).expanduser().resolve())
    data = sys.stdin.buffer.read() if text == "-" else Path(text).read_bytes()
    # Named after its content, so that a second call cannot change it under a running one.
    saved = output / BUILD_HOME / "input" / hashlib.sha256(data).hexdigest()[:16]
    saved.parent.mkdir(parents=True, exist_ok=True)
    with drafts([saved]) as (draft,):
        draft.write_bytes(data)
    return str(saved)


def _score_lines(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            test = f", p = {row['p_value']} against the first" if row["p_value"] else ""
            yield (
                f"{row['text']}, {row['strategy']}: "
                f"{row['metric']} {row['score']} ± {row['interval']}{test}"
            )
    yield f"Scores: {path}"
