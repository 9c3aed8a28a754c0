"""Writes the config that trains the shipped ranking model from the benchmark data.

python benchmarks/shipped_ranker.py DATA QUERIES OUT
snakemake --cores 8 --configfile OUT/config.yaml
"""

import argparse
import lzma
from pathlib import Path

import pandas as pd
import yaml

from pivotlex.formats.plain_tsv import write_tsv
from pivotlex.settings.languages import UNKNOWN_LANGUAGE, language
from pivotlex.settings.locations import BUNDLE

DICTIONARIES = {
    "ko-fr": "krdict.ko-fr",
    "ko-es": "krdict.ko-es",
    "fr-en": "wiktionary.fr-en",
    "es-en": "wiktionary.es-en",
}
KOREAN = ["ko-fr", "fr-ko", "ko-es", "es-ko"]


def read_table(lines) -> pd.DataFrame:
    return pd.read_csv(lines, sep="\t", na_filter=False, quoting=3)


def write_labels(data: Path, queries: Path, out: Path) -> list[dict[str, str]]:
    """Every dictionary pair whose source is in no `dev` or `test` list of its direction."""
    gold = []
    for name, file in DICTIONARIES.items():
        with lzma.open(data / "dictionaries" / f"{file}.tsv.xz") as lines:
            forward = read_table(lines)[["source", "target"]]
        backward = forward.rename(columns={"source": "target", "target": "source"})
        for direction, pairs in ((name, forward), (f"{name[3:]}-{name[:2]}", backward)):
            held_out = set()
            for path in queries.glob(f"*/{direction}.*.tsv"):
                if not path.name.endswith(".seed.tsv"):
                    listed = read_table(path)
                    held_out |= set(
                        listed.loc[listed["split"] != "train", "source"].map(
                            language(UNKNOWN_LANGUAGE).spelling.key
                        )
                    )
            path = out / f"{direction}.labels.tsv"
            write_tsv(
                pairs.loc[
                    ~pairs["source"].map(language(UNKNOWN_LANGUAGE).spelling.key).isin(held_out),
                    ["source", "target"],
                ],
                path,
            )
            gold.append({"path": str(path), "direction": direction})
    return gold


def training_studies(corpora: Path, encoder: str) -> list[dict]:
    def three(domain: str, **options: int) -> list[dict]:
        return [{"path": f"{corpora}/{domain}/{c}-en", **options} for c in ("ko", "fr", "es")]

    def definitions(pair: str, sample: int) -> dict:
        path = f"{corpora}/definitions/definitions"
        return {"path": path, "languages": pair.split("-"), "sample": sample}

    def study(name: str, corpora: list, directions=KOREAN, pivots=("en",), **rest) -> dict:
        return {
            "data": name,
            "corpora": corpora,
            "directions": list(directions),
            "pivots": list(pivots),
            **rest,
        }

    encoded = {"ranked": {"encoder": encoder}} if encoder else {}
    catalogues = yaml.safe_load((BUNDLE / "config.yaml").read_text())["corpora"]
    plain = {"backend": "plain"}
    small = three("general", sample=10_000)
    direct = [definitions("ko-fr", 30_000), definitions("fr-es", 30_000)]
    return [
        study("general", three("general"), ["es-ko", "ko-fr", "fr-ko", "ko-es"], **encoded),
        study("software", three("software")),
        study("small", small, ["fr-ko", "ko-es", "es-ko", "ko-fr"], **encoded),
        study("plain", three("general", sample=100_000), ["ko-es", "fr-ko"], tagging=plain),
        study("catalogues", catalogues, ["fr-ko", "ko-es"]),
        study("direct", direct, ["ko-fr", "fr-ko"], []),
        study("direct, related", [*small, definitions("es-en", 20_000)], ["es-en", "en-es"], []),
        study("small and direct", [*small, definitions("ko-es", 5_000)], ["ko-es", "es-ko"]),
        study("software and direct", [*three("software"), *direct], ["ko-fr"]),
        study("related", [*three("software")[2:], *direct], ["fr-en", "en-fr"], ["es"]),
        study("two pivots", [*small[:1], small[2], *direct], ["ko-es", "es-ko"], ["en", "fr"]),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds corpora/ and dictionaries/")
    parser.add_argument("queries", type=Path, help="holds a folder of query files a benchmark")
    parser.add_argument("out", type=Path)
    parser.add_argument("--encoder", default="sentence-transformers/LaBSE")
    parser.add_argument("--without", help="leave out every study that has this language")
    parser.add_argument("--studies", nargs="+", help="take only these, such as general")
    arguments = parser.parse_args()
    out = arguments.out.absolute()
    out.mkdir(parents=True, exist_ok=True)
    studies = training_studies(arguments.data.absolute() / "corpora", arguments.encoder)
    studies = [s for s in studies if s["data"] in (arguments.studies or [s["data"]])]
    for study in studies:
        directions = [] if arguments.without in study["pivots"] else study["directions"]
        study["directions"] = [d for d in directions if arguments.without not in d.split("-")]
    gold = write_labels(arguments.data, arguments.queries, out)
    config = {"output": str(out), "gold": gold, "training": studies}
    (out / "config.yaml").write_text(yaml.safe_dump(config, sort_keys=False))


if __name__ == "__main__":
    main()
