"""`pivotlex build`: writes a config and starts the workflow."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pivotlex.cli.options import Strings, config_of, show


def build(
    source: Annotated[str, Argument(help="The language of the headwords, such as ko.")],
    target: Annotated[str, Argument(help="The language of the translations, such as fr.")],
    output: Annotated[Path, Option("--output", "-o", help="The folder for the results.")],
    via: Annotated[Strings, Option(help="A pivot language; may be repeated.")] = None,
    corpus: Annotated[
        Strings, Option(help="A parallel file, Moses prefix, folder or archive; may be repeated.")
    ] = None,
    text: Annotated[Strings, Option(help="Comparable text, named as in news.ko.")] = None,
    background: Annotated[Strings, Option(help="A general corpus, for termhood.")] = None,
    dictionary: Annotated[Strings, Option(help="A dictionary with a pivot; give two.")] = None,
    seed: Annotated[Strings, Option(help="Known pairs to learn from; may be repeated.")] = None,
    gold: Annotated[Strings, Option(help="A dictionary to score against; may be repeated.")] = None,
    reviewed: Annotated[Strings, Option(help="A marked review sheet; may be repeated.")] = None,
    terms: Annotated[Strings, Option(help="A list of terms to translate, rare ones too.")] = None,
    method: Annotated[Strings, Option(help="An extractor; ranked by default.")] = None,
    encoder: Annotated[str | None, Option(help="A sentence-transformers model or folder.")] = None,
    config: Annotated[Path | None, Option(help="A YAML file of settings.")] = None,
    changes: Annotated[
        Strings, Option("--set", metavar="KEY=VALUE", help="One setting, as in entries.top_k=5.")
    ] = None,
    cores: Annotated[int | None, Option(min=1, help="All of them by default.")] = None,
    profile: Annotated[str | None, Option(help="A Snakemake profile, for a cluster.")] = None,
) -> None:
    """Build a lexicon from parallel corpora, comparable text or dictionaries."""
    from pivotlex import api

    options: dict[str, Any] = {
        "directions": [[source, target]],
        "pivots": via,
        "corpora": corpus,
        "texts": text,
        "background": background,
        "dictionaries": dictionary,
        "seed": seed,
        "gold": gold,
        "reviewed": reviewed,
        "term_lists": terms,
        "methods": method,
        "ranked": encoder and {"encoder": encoder},
    }
    values = config_of(config, options, changes)
    api.build(values, output, cores=cores, profile=profile, show=show)
    print(*api.summary(values, output), sep="\n")
