"""The thesis's methods for words, on text in which the two languages share no sentence."""

import random
from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd
import planning
import pytest
from inprocess import make, table
from planning import load_workflow, run_method
from planted import PHRASE, PIVOT, SOURCE, TARGET, answers, read, run, words, write_corpus

from pivotlex.errors import InputError
from pivotlex.extractors.comparable.settings import Context
from pivotlex.representations.windows import ComparableTexts, covering
from pivotlex.settings.stages import Entries

METHODS = ["context", "extended-context", "iterative-context", "som", "extended-pivot"]
DIRECTION = f"{SOURCE}-{TARGET}"
PAIRS = list(answers().items())
SEED, GOLD = [pair for n, pair in enumerate(PAIRS) if n % 3], dict(PAIRS[::3])
LINES = 2000
CHI = {"association": "chi-square"}


def topical_sentences(seed):
    """Each concept has its own two of 16 topics, and a sentence keeps to one topic."""
    rng, topics = random.Random(seed), list(combinations(range(16), 2))[: PHRASE[0]]
    members = [[n for n, own in enumerate(topics) if topic in own] for topic in range(16)]
    return [rng.sample(rng.choice(members), 6) for _ in range(LINES)]


def build(folder, *more):
    options = ["--corpus=left", "--corpus=right", "--seed=seed.tsv", "--gold=gold.tsv"]
    options += ["--set=figures.chapters=[]", "--set=terms.enabled=false", "--cores=2"]
    options += [f"--method={name}" for name in METHODS]
    run("pivotlex", "build", SOURCE, TARGET, *options, *more, "-o", "out", cwd=folder)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("thesis")
    write_corpus(folder / "left", (SOURCE, PIVOT), topical_sentences(1))
    write_corpus(folder / "right", (TARGET, PIVOT), topical_sentences(2))
    # The seed file gives every answer away, so the workflow must take the gold words out.
    for name, pairs in (("seed", PAIRS), ("gold", GOLD.items())):
        (folder / f"{name}.tsv").write_text("".join(f"{s}\t{t}\n" for s, t in pairs))
    build(folder)
    return folder


@pytest.fixture(scope="module")
def plan(folder):
    config = {
        "directions": [DIRECTION],
        "corpora": [str(folder / name) for name in ("left", "right")],
        "methods": METHODS,
        "terms": {"enabled": False},
        "figures": {"dpi": 50},
        "output": str(folder / "out"),
    }
    return load_workflow(
        config | {name: [str(folder / f"{name}.tsv")] for name in ("seed", "gold")}
    )


def inputs_of(plan, method="context", seed=SEED, threads=1):
    return planning.inputs_of(plan, method, threads=threads, seed=seed)


def extract(inputs, method, **settings):
    return run_method(method, settings, inputs)


def accuracy(entries, rank=1):
    right = entries[entries["source"].map(GOLD) == entries["target"]]
    return (right["rank"] <= rank).sum() / len(GOLD)


@pytest.mark.parametrize("method", METHODS)
def test_a_method_finds_the_planted_words_on_any_number_of_threads(folder, plan, method):
    written = folder / f"out/lexicons/{DIRECTION}/{method}.tsv"
    # So few words need more than the default epochs to get a unit each.
    assert accuracy(read(written), rank=5 if method == "som" else 1) >= 0.9
    assert set(read(written)["source"]) == set(answers())
    extract(inputs_of(plan, method, threads=3), method).write(folder / "again.tsv")
    assert (folder / "again.tsv").read_bytes() == written.read_bytes()


@pytest.mark.parametrize(
    ("method", "settings"),
    [
        *(("context", {"similarity": name}) for name in ("jaccard", "dice", "city-block")),
        *((method, CHI) for method in ("pivot-context", "extended-pivot", "context")),
        ("som", {"epochs": 100}),
    ],
)
def test_other_settings_find_them_too(plan, method, settings):
    assert accuracy(extract(inputs_of(plan, method), method, **settings).entries) >= 0.9


@pytest.mark.parametrize(
    ("method", "settings"),
    [("extended-context", {}), ("som", {"untaught_targets": True, "units": 64, "epochs": 100})],
)
def test_with_the_thesis_settings_synonyms_blur_a_word_but_stay_near_it(plan, method, settings):
    """Chance would put 4% among the first five."""
    assert accuracy(extract(inputs_of(plan), method, **CHI, **settings).entries, rank=5) >= 0.8


@pytest.mark.parametrize("method", METHODS[:4])
def test_the_answers_come_through_the_seed(plan, method):
    sources, targets = zip(*SEED, strict=True)
    shuffled = list(zip(sources, random.Random(0).sample(targets, len(targets)), strict=True))
    assert accuracy(extract(inputs_of(plan, seed=shuffled), method).entries) < 0.2


def test_iterating_grows_a_small_seed_until_nothing_is_added(plan):
    inputs = inputs_of(plan, seed=SEED[::5])
    once, iterated = (extract(inputs, method) for method in ("context", "iterative-context"))
    assert accuracy(iterated.entries) > accuracy(once.entries) + 0.1
    sizes = iterated.details["rounds"]["pairs"]
    assert 2 < len(sizes) < plan.STUDY.iterative_context.rounds
    assert sizes.diff().min() > 0
    assert len(extract(inputs, "iterative-context", rounds=1).details["rounds"]) == 2


def test_coverage_counts_tokens_from_the_commonest_word_down():
    frequency = np.array([5, 50, 5, 30, 10])
    assert covering(frequency, 0.8).tolist() == [False, True, False, True, False]
    assert covering(frequency, 0.95).tolist() == [True, True, False, True, True]


def test_the_settings_cut_the_seed(plan):
    inputs = inputs_of(plan, seed=[*PAIRS, *((PAIRS[0][0], word) for word in words(TARGET))])
    texts = ComparableTexts.read(inputs, Context(translations="commonest"))
    commonest = texts.seed()[[texts.source.entries["text"].tolist().index(PAIRS[0][0])]]
    assert commonest.indices.tolist() == [texts.target.frequency.argmax()]
    kept = replace(texts, settings=Context(seed_coverage=0.5)).seed().sum(axis=1) > 0
    frequency = texts.source.frequency
    assert frequency[kept].sum() / frequency.sum() == pytest.approx(0.5, abs=0.02)
    assert frequency[kept].min() >= frequency[~kept].max()


@pytest.mark.parametrize("method", METHODS[:4])
def test_one_pair_is_a_seed_and_none_is_an_error(plan, method):
    small = {"units": 1, "words": 1, "epochs": 1} if method == "som" else {}
    inputs = inputs_of(plan, seed=SEED[:1])
    assert extract(inputs, method, **small).entries["score"].notna().all()
    with pytest.raises(InputError, match="frequent enough"):
        extract(replace(inputs, limits=Entries(min_count=LINES)), method)


def test_the_tables_describe_the_text_and_the_seed_less_the_gold(plan):
    texts = table(plan, "tables/table-5.1-texts").set_index("language")
    assert texts.loc[TARGET].tolist() == [LINES, len(PAIRS), 6 * LINES, 6]
    whole = table(plan, "tables/table-5.3-seeds").iloc[-1]
    assert whole.tolist() == [DIRECTION, 1, len(PAIRS), len(PAIRS), len(SEED)]


def test_translations_win_the_same_unit_on_both_maps(plan):
    assert make(plan, f"figures/maps-{DIRECTION}.png").stat().st_size
    details = next(run.details for run in plan.RUNS if run.method == "som")
    source, target = (
        pd.read_parquet(f"{details}/{side}_map.parquet").set_index("text").loc[list(seeded)]
        for side, seeded in zip(("source", "target"), zip(*SEED, strict=True), strict=True)
    )
    same = source[["row", "column"]].to_numpy() == target[["row", "column"]].to_numpy()
    assert same.all(axis=1).mean() > 0.9


def test_a_second_run_does_nothing_and_a_plot_setting_redraws_only_the_plots(folder):
    def rewritten(*more):
        files = [p for p in (folder / "out").glob("[!.]*/**/*") if p.is_file()]
        before = {path: path.stat().st_mtime_ns for path in [*files, folder / "out/scores.tsv"]}
        build(folder, *more)
        return {path.name for path, time in before.items() if path.stat().st_mtime_ns != time}

    assert rewritten() == set()
    page = {f"{DIRECTION}.html", f"{DIRECTION}.log"}  # It shows the figures.
    redrawn = {"methods.png", "methods.pdf", "methods.log"}
    assert rewritten("--set=figures.dpi=60") - page == redrawn
