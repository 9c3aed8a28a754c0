"""Kernel-XGBoost and its baselines, through the command line, on a corpus with planted answers."""

import random
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from planning import inputs_of, load_build, run_method
from planted import (
    SOURCE,
    TARGET,
    accuracy,
    answers,
    read,
    run,
    sentences,
    words,
    write_corpus,
)

from pivotlex import api
from pivotlex.errors import InputError
from pivotlex.export.run import export
from pivotlex.vectors.embeddings import WordVectors

METHODS = ["kernel-xgboost", "knrm", "term-cosine"]
DIRECTION = f"{SOURCE}-{TARGET}"
SOURCES, TARGETS = words(SOURCE), words(TARGET)
SEED, QUERIES = list(answers().items())[:60], list(answers().items())[60:]
# Concepts that often stand together, in the other order in the target.
TERMS = {
    f"{SOURCES[n]} {SOURCES[n + 1]}": f"{TARGETS[n + 1]} {TARGETS[n]}" for n in range(50, 70, 2)
}
GENERAL = 30  # the concepts that the background has


def write_pairs(path, pairs):
    path.write_text("".join(f"{source}\t{target}\n" for source, target in pairs))
    return path.name


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder, rng, meanings = tmp_path_factory.mktemp("terms"), random.Random(0), sentences(0, 900)
    write_corpus(folder / "own", (SOURCE, TARGET), meanings)
    terms = [rng.choice(list(TERMS.items())) if n % 5 == 0 else ("", "") for n in range(900)]
    for side, code in enumerate((SOURCE, TARGET)):
        lines = zip((folder / f"own.{code}").read_text().splitlines(), terms, strict=True)
        (folder / f"own.{code}").write_text("".join(f"{a} {b[side]}\n" for a, b in lines))
    (folder / "own.doc").write_text("".join(f"part {n // 100}\n" for n in range(900)))
    general = [rng.sample(range(GENERAL), 5) for _ in range(100)]
    write_corpus(folder / "general", (SOURCE, TARGET), general)
    seed = write_pairs(folder / "seed.tsv", [*SEED, *list(TERMS.items())[:5]])
    gold = write_pairs(folder / "gold.tsv", [*QUERIES, *list(TERMS.items())[5:]])
    arguments = ["--corpus=own", "--background=general", "--seed", seed, "--gold", gold]
    arguments += [f"--method={name}" for name in METHODS]
    arguments += ["--set=joint_embedding={dimensions: 40, subsampling: 0, window: 2, epochs: 40}"]
    run("pivotlex", "build", SOURCE, TARGET, *arguments, "--cores=2", "-o", "out", cwd=folder)
    return folder / "out"


@pytest.fixture
def inputs(built):
    return inputs_of(load_build(built), "kernel-xgboost", seed=SEED)


@pytest.mark.parametrize("method", METHODS)
def test_planted_words_and_terms_are_found(built, method):
    entries = read(built / f"lexicons/{DIRECTION}/{method}.tsv")
    # Cosines alone often prefer a term that holds the right word to that word itself.
    assert accuracy(entries) > (0.9 if method == "kernel-xgboost" else 0.7)
    found = set(entries.query("rank <= 2")[["source", "target"]].itertuples(index=False))
    assert len(found & set(list(TERMS.items())[5:])) >= 4


def test_termhood_sets_apart_what_the_background_lacks(built):
    sheet = pd.read_csv(export(built, "csv", method="knrm", min_termhood=0, only="words").path)
    assert set(sheet["source"]) == set(SOURCES[GENERAL:])
    assert sheet["consensus"].between(1.5, np.log(9) + 1e-3).all()


def test_a_string_is_looked_up_with_its_sentence(built):
    source, target = list(TERMS.items())[-1]
    (headword,) = api.lookup(built, source).headwords
    example = headword.translations[0].source_example
    assert (source in example.text, target in example.other_text) == (True, True)


def test_the_papers_figures_and_table_are_made(built):
    assert len(list(built.glob("figures/terminology-*.png"))) == 2
    table = read(built / f"tables/terminology-table-1-alignments-{DIRECTION}.tsv")
    right = (table["source"].map(answers() | TERMS) == table["target"]).astype(int)
    assert list(table["label"]) == list(right)
    assert set(table["source"][:25]) == set(list(TERMS)[5:])


@pytest.mark.parametrize("method", ["kernel_xgboost", "knrm"])
def test_a_seed_of_words_gives_the_same_on_any_number_of_threads(inputs, method):
    one, two = (run_method(method, {}, replace(inputs, threads=n)).entries for n in (1, 2))
    assert one.equals(two)
    assert accuracy(one) > 0.9


def test_the_papers_own_settings(inputs):
    paper = {"features": "kernels", "candidates": None, "min_termhood": 0, "min_consensus": 0}
    entries = run_method("kernel_xgboost", paper, inputs).entries
    assert not set(entries["source"]) & set(SOURCES[:GENERAL])
    assert not set(entries["target"]) & set(TARGETS[:GENERAL])
    assert accuracy(entries) > 0.5


def test_the_users_vectors_are_rotated_by_the_seed(inputs, tmp_path):
    rng = np.random.default_rng(0)
    meanings, rotation = rng.normal(size=(120, 12)), np.linalg.qr(rng.normal(size=(12, 12)))[0]
    for code, keys, vectors in (
        (SOURCE, SOURCES, meanings),
        (TARGET, TARGETS, meanings @ rotation),
    ):
        WordVectors(pd.Index(keys), vectors.astype(np.float32)).save(tmp_path / code)
    files = {name: path for name, path in inputs.files.items() if "joint" not in name}
    files |= {"source_embedding": tmp_path / SOURCE, "target_embedding": tmp_path / TARGET}
    best = run_method("term_cosine", {}, replace(inputs, files=files)).entries.query("rank == 1")
    found = set(best[["source", "target"]].itertuples(index=False))
    assert set(QUERIES) <= found


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"min_termhood": 99}, "lower `min_termhood`"), ({"candidates": 1}, "nothing to learn")],
)
def test_settings_that_leave_nothing_say_so(inputs, settings, message):
    with pytest.raises(InputError, match=message):
        run_method("knrm", settings, inputs)


def test_a_background_in_other_languages_is_refused(built, tmp_path):
    other = write_corpus(tmp_path / "other", ("ha", "zu"), sentences(0, 5))
    with pytest.raises(InputError, match="the background has no"):
        load_build(built, background=[other])
