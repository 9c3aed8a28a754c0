"""The five methods of the slides and of the bootstrapping paper, through `pivotlex build`."""

import json
import random

import numpy as np
import pandas as pd
from inprocess import make
from planning import load_build
from planted import PHRASE, SOURCE, TARGET, accuracy, answers, read, run, words, write_corpus

DIRECTION = f"{SOURCE}-{TARGET}"
METHODS = ["bootstrap", "procrustes", "lexical-table", "shuffle-skipgram", "ridge-mapping"]
PAIRS = list(answers().items())
SEED, GOLD = PAIRS[:40], PAIRS[40:]


def sentences_with_habits(count):
    """Each concept has its usual company, so one language's text alone can tell concepts apart."""
    rng, concepts = random.Random(0), range(PHRASE[0])
    company = [rng.sample(concepts, 8) for _ in concepts]
    heads = rng.choices(concepts, k=count)
    return [rng.sample([head, *rng.sample(company[head], 4)], 5) for head in heads]


def build_lexicons(folder):
    write_corpus(folder / "text", (SOURCE, TARGET), sentences_with_habits(3000))
    for name, pairs in (("seed", SEED), ("gold", GOLD)):
        (folder / f"{name}.tsv").write_text("".join(f"{s}\t{t}\n" for s, t in pairs))
    small = {"dimensions": 24, "window": 5, "epochs": 8, "subsampling": 0}
    config = {
        "embedding": small,
        "joint_embedding": small,
        "shuffle_skipgram": {"examples": [words(SOURCE)[7].upper(), "unknown"]},
        "terms": {"enabled": False},
        "figures": {"chapters": [], "dpi": 50},
    }
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "profile").mkdir()
    (folder / "profile/config.yaml").write_text("omit-from: [write_tables]")
    options = ["--corpus=text", "--seed=seed.tsv", "--config=config.json"]
    options += ["--profile=profile", "--cores=1", *(f"--method={method}" for method in METHODS)]
    run("pivotlex", "build", SOURCE, TARGET, *options, "-o", "out", cwd=folder)
    return folder / "out"


def make_exhibits(built):
    """Adds a gold list. Its steps run here, since a job for each would take half as long again."""
    workflow = load_build(built, gold=[built.parent / "gold.tsv"])
    for path in (*workflow.rules.figures.rule.input, *workflow.rules.tables.rule.input):
        make(workflow, path)


def test_every_method_and_exhibit(tmp_path):
    built = build_lexicons(tmp_path)
    lexicons = {method: read(built / f"lexicons/{DIRECTION}/{method}.tsv") for method in METHODS}
    assert {m: found for m, own in lexicons.items() if (found := accuracy(own)) < 0.95} == {}
    for method, chosen in (
        ("shuffle-skipgram", "seed == 1"),
        ("procrustes", "mutual == 1"),
        ("bootstrap", "score >= 1"),
    ):
        pairs = lexicons[method].query(chosen)
        assert len(pairs) > 100
        assert (pairs["source"].map(answers()) == pairs["target"]).mean() > 0.95

    plotted = pd.read_parquet(next(built.glob("work/details/*/*/shuffle-skipgram/plotted.*")))
    assert tuple(plotted.loc[0, ["source", "target"]]) == PAIRS[7]

    make_exhibits(built)
    scores = read(built / "tables/dictionaries.tsv").set_index("dictionary")
    assert len(scores) == 1 + 2 + 4
    assert (scores["queries"] == len(GOLD)).all()
    assert scores.loc["bootstrap 10-NN", "f1"] > 0.95 > scores.loc["procrustes 5-NN", "f1"]
    drawn = {path.stem for path in built.glob("figures/*.png")}
    assert drawn >= {f"shared-space-{DIRECTION}", "bootstrap-4-procrustes", "bootstrap-7-growth"}

    # The projector's two files must agree line by line.
    vectors = np.loadtxt(built / f"tables/projector-{DIRECTION}-vectors.tsv", delimiter="\t")
    listed = read(built / f"tables/projector-{DIRECTION}-metadata.tsv")
    assert vectors.shape == (len(listed), 24)
    source, target = (listed["language"] == code for code in (SOURCE, TARGET))
    nearest = listed["word"][target].to_numpy()[(vectors[source] @ vectors[target].T).argmax(1)]
    assert (listed["word"][source].map(answers()) == nearest).mean() > 0.95
