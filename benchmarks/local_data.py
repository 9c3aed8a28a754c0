"""Writes two configs that put the benchmark data in the place of the studies' downloads.

python benchmarks/local_data.py DATA QUERIES OUT [--split test] [--encoders]
snakemake --cores 8 --configfile resources/studies/ranker.yaml OUT/ranker.yaml
snakemake --cores 8 --configfile resources/studies/accuracy.yaml OUT/accuracy.yaml
"""

import argparse
from itertools import product
from pathlib import Path

import pandas as pd
import yaml

from pivotlex.formats.lmf import equivalents_in
from pivotlex.formats.plain_tsv import write_tsv
from pivotlex.settings.locations import RESOURCES

WORLD = ["ja-ru", "ru-ja", "vi-ar", "ar-vi", "th-id", "id-th", "de-tr", "tr-de"]
ENCODERS = {
    "LaBSE": "sentence-transformers/LaBSE",
    "MiniLM": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}


def read_table(path):
    return pd.read_csv(path, sep="\t", na_filter=False, quoting=3)


def write_once(table, path):
    """A file that is written again would make Snakemake rerun what reads it."""
    if not path.exists():
        write_tsv(table, path)
    return str(path)


def query_lists(folder, splits):
    """Terms are few, so they are scored on `dev` beside `test`."""
    for path in sorted(folder.glob("*.tsv")):
        direction, name, _ = path.name.split(".")
        own = ["dev", "test"] if splits == ["test"] and name in ("terms", "unseen") else splits
        if name != "seed":
            yield {"path": str(path), "direction": direction, "name": name, "splits": own}


def with_english(folder):
    prefixes = sorted({str(folder / path.name.partition(".")[0]) for path in folder.iterdir()})
    return {"corpora": prefixes, "pivots": ["en"]}


def undealt(dataset):
    """The local corpora are dealt already."""
    return {"dealt": {code: [0, 1] for code in dataset["messages"]["dealt"]}}


def equivalents(data, directions, out):
    """The dictionary's table of senses, as a list for each pair of languages."""
    senses = read_table(data / "dictionaries/krdict.senses.tsv.xz")
    for codes in sorted({tuple(sorted(each.split("-"))) for each in directions}):
        path = out / f"{'-'.join(codes)}.tsv"
        if not path.exists():
            rows = senses[list(codes)].itertuples(index=False)
            pairs = {p for cells in rows for p in product(*map(equivalents_in, cells))}
            words = {tuple(word.strip() for word in pair) for pair in pairs}
            write_tsv(
                pd.DataFrame(
                    sorted(p for p in words if all(w[:1].isalpha() for w in p)), columns=codes
                ),
                path,
            )
        yield {"path": str(path), "languages": list(codes)}


def training(data, queries, out):
    recipe, corpora = (
        yaml.safe_load((RESOURCES / "studies/ranker.yaml").read_text()),
        data / "corpora",
    )
    studies = recipe["training"] + recipe["validation"]

    def gold(name):
        directions = [each for s in studies if s["data"] == name for each in s["directions"]]
        return {"gold": list(equivalents(data, directions, out))}

    with_french = [
        {"path": f"{corpora}/definitions/definitions", "languages": [code, "fr"], "sample": 15_000}
        for code in ("ko", "zh")
    ]
    dictionaries = [
        {"path": f"{data}/dictionaries/{name}.tsv.xz", "languages": name[-5:].split("-")}
        for name in ("krdict.ko-en", "wiktionary.es-en")
    ]
    datasets = {
        "definitions": with_english(corpora / "world")
        | {"messages": undealt(recipe["datasets"]["definitions"])},
        "definitions-with-french": {"corpora": with_french},
        "general": with_english(corpora / "general"),
        "general-with-dictionaries": with_english(corpora / "general")
        | {"dictionaries": dictionaries},
        "software": with_english(corpora / "software"),
    }
    folders = sorted(path for path in queries.iterdir() if path.is_dir())
    held_out = [each for folder in folders for each in query_lists(folder, ["dev", "test"])]
    datasets = {name: settings | gold(name) for name, settings in datasets.items()}
    return {"datasets": datasets, "labels": {"held_out": held_out}}


def accuracy(data, queries, out, splits, with_encoders):
    study = yaml.safe_load((RESOURCES / "studies/accuracy.yaml").read_text())
    datasets = {}
    for name in ("world", "office-apart", "office-shared", "general", "software", "terms"):
        gold = list(query_lists(queries / name, splits))
        directions = sorted({each["direction"] for each in gold} - {"ko-en"})
        datasets[name] = with_english(data / "corpora" / name) | {
            "gold": gold,
            "directions": WORLD if name == "world" else directions,
            "evaluation": {"attested_only": False},
        }
    datasets["world"]["messages"] = undealt(study["datasets"]["world"])
    direct = [f"{data}/corpora/terms/foreground.{each}" for each in datasets["terms"]["directions"]]
    datasets["terms"] |= {"corpora": direct, "pivots": []}
    # These terms are too rare to be entries unless they are asked for.
    unseen = [each for each in datasets["office-apart"]["gold"] if each["name"] == "unseen"]
    term_lists = [
        {
            "path": write_once(
                read_table(each["path"])[["source"]], out / f"unseen.{each['direction'][:2]}.txt"
            ),
            "language": each["direction"][:2],
        }
        for each in unseen
    ]
    listed = {"data": "office-apart", "study": "office-listed", "term_lists": term_lists}
    encoded = [
        {"data": name, "study": f"{name}-{encoder}", "ranked": {"encoder": ENCODERS[encoder]}}
        for name, encoder in (("general", "LaBSE"), ("world", "LaBSE"), ("world", "MiniLM"))
        if with_encoders
    ]
    plain = [{"data": name} for name in datasets]
    return {"datasets": datasets, "benchmarks": [*plain, listed | {"gold": unseen}, *encoded]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds corpora/ and dictionaries/")
    parser.add_argument("queries", type=Path, help="holds a folder of query files a benchmark")
    parser.add_argument("out", type=Path)
    parser.add_argument("--split", nargs="+", default=["dev"])
    parser.add_argument("--encoders", action="store_true", help="score with them too")
    arguments = parser.parse_args()
    data, queries, out = (p.resolve() for p in (arguments.data, arguments.queries, arguments.out))
    (lists := out / "lists").mkdir(parents=True, exist_ok=True)
    configs = {
        "ranker": training(data, queries, lists),
        "accuracy": accuracy(data, queries, lists, arguments.split, arguments.encoders),
    }
    for name, config in configs.items():
        (out / f"{name}.yaml").write_text(yaml.safe_dump({"output": str(out)} | config))


if __name__ == "__main__":
    main()
