"""The shipped models on real translations: those of one program, which the first run downloads."""

import pandas as pd
import pytest
import yaml
from planted import read, run

from pivotlex.alignment.messages import message_pairs
from pivotlex.corpus.short_messages import GOLD_MESSAGES
from pivotlex.settings.locations import BUNDLE

# No model has seen Swedish or Czech. They are taught, which is quick and needs no other download.
DIRECTION = ("sv", "cs")
UNSEEN = "lösenord ordlista"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("real")
    corpora = yaml.safe_load((BUNDLE / "config.yaml").read_bytes())["corpora"]
    (folder / "terms.txt").write_text(f"{UNSEEN}\n", "utf-8")
    config = {
        "output": str(folder),
        "directions": ["-".join(DIRECTION)],
        "pivots": ["en"],
        "corpora": [each for each in corpora if "weblate" in each["package"]],
        "messages": {"gold_words": 2},
        "term_lists": ["terms.txt"],
        "tagging": {"backends": dict.fromkeys(DIRECTION, "plain")},
    }
    (folder / "study.yaml").write_text(yaml.safe_dump(config))
    options = ["--snakefile", BUNDLE / "Snakefile", "--configfile", "study.yaml", "--cores", 1]
    run("snakemake", "lexicons", *options, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def best(folder):
    return read(folder / "lexicons/sv-cs/ranked.tsv").query("rank == 1")


def test_accuracy_and_calibration_hold(folder, best):
    files = [next(folder.glob(f"work/clean_corpus/*{c}-*/{GOLD_MESSAGES}")) for c in DIRECTION]
    gold = message_pairs(DIRECTION, {"en": files}, [])
    listed = set(zip(gold["source"].str.lower(), gold["target"].str.lower(), strict=True))
    asked = best[best["source"].isin(gold["source"].str.lower())]
    pairs = zip(asked["source"], asked["target"].str.lower(), strict=True)
    is_right = pd.Series([pair in listed for pair in pairs], asked.index)
    is_kept = asked["score"] >= 0.5
    assert len(asked) > 190
    assert is_right.mean() > 0.56
    assert is_kept.mean() > 0.65
    assert is_right[is_kept].mean() > 0.67
    # The list has one or two of a word's right translations, so the scores lie a little higher.
    assert 0 < asked["score"].mean() - is_right.mean() < 0.11


def test_a_listed_term_that_the_corpus_lacks_is_composed(best):
    (row,) = best[best["source"] == UNSEEN].itertuples()
    assert (row.origin, row.source_frequency) == ("composed", 0)
    assert sorted(word[:4] for word in row.target.split() if len(word) > 3) == ["glos", "hesl"]


def test_short_messages_are_given_with_their_counts(best):
    written = best[best["origin"] == "translators"]
    assert len(written) > 100
    assert (written["count"].astype(int) > 0).all()
    assert (written["score"] >= 0.5).all()
