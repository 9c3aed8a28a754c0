"""The whole workflow, through the command line, on corpora with planted answers."""

import os
import shutil
from dataclasses import replace

import pytest
from planning import inputs_of, load_workflow, run_method
from planted import (
    OTHER_PIVOT,
    PHRASE,
    PIVOT,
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

METHODS = ["ranked", "triangulation", "pivot-context", "pivot-multiword", "constituent"]
LEXICONS = f"lexicons/{SOURCE}-{TARGET}"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my 자료")
    write_corpus(folder / "one", (SOURCE, PIVOT), sentences(1, 400))
    write_corpus(folder / "two", (SOURCE, PIVOT), sentences(2, 400))
    write_corpus(folder / "three", (TARGET, PIVOT), sentences(3, 800))
    return folder


def build(folder, *more, corpora=("one", "two", "three"), check=True):
    given = [f"--corpus={corpus}" for corpus in corpora]
    return run("pivotlex", "build", *more, *given, cwd=folder, check=check)


@pytest.fixture(scope="module")
def built(folder):
    methods = [f"--method={name}" for name in METHODS]
    build(folder, SOURCE, TARGET, "--via", PIVOT, *methods, "--cores=2", "-o", "out {1}")
    return folder / "out {1}"


@pytest.fixture(scope="module")
def inputs(folder, built):
    corpora = [folder / name for name in ("one", "two", "three")]
    (link := folder / "link").symlink_to(built)  # Snakemake takes braces in a path for wildcards.
    config = {"directions": [[SOURCE, TARGET]], "corpora": corpora, "output": link}
    return inputs_of(load_workflow(config), "ranked")


@pytest.mark.parametrize("method", METHODS)
def test_every_method_finds_the_planted_answers(built, method):
    entries = read(built / LEXICONS / f"{method}.tsv")
    assert list(entries.columns[:4]) == ["source", "target", "rank", "score"]
    assert accuracy(entries) > 0.97
    assert entries["rank"].max() <= 20
    in_order = entries.sort_values(["source", "score", "target"], ascending=[True, False, True])
    assert in_order.index.is_monotonic_increasing
    assert (entries["rank"] == entries.groupby("source").cumcount() + 1).all()


def test_ranked_gives_probabilities_and_evidence(built):
    entries = read(built / LEXICONS / "ranked.tsv")
    right = entries["source"].map(answers()) == entries["target"]
    wrong = entries["source"].isin(answers()) & ~right
    assert entries["score"].between(0, 1).all()
    assert entries.loc[right, "score"].median() > 10 * entries.loc[wrong, "score"].median()
    pivot_of = dict(zip(words(SOURCE), words(PIVOT), strict=True))
    strongest = entries.loc[right, "pivots"].str.split(" | ", regex=False).str[0]
    assert (strongest == entries.loc[right, "source"].map(pivot_of)).all()


def test_a_term_is_identified_and_translated_by_a_word(built):
    term = " ".join(words(SOURCE)[concept] for concept in PHRASE)
    listed = read(built / f"terms/{SOURCE}-{TARGET}/{SOURCE}.tsv").set_index("term")
    assert listed.loc[term, "frequency"] == 40
    entries = read(built / LEXICONS / "ranked.tsv")
    assert entries.loc[entries["source"] == term, "target"].iloc[0] == words(TARGET)[PHRASE[0]]


def test_cores_and_corpus_order_change_no_byte(folder, built):
    build(folder, SOURCE, TARGET, "--cores=1", "-o", "again", corpora=("three", "two", "one"))
    fresh, first = (out / LEXICONS / "ranked.tsv" for out in (folder / "again", built))
    assert fresh.read_bytes() == first.read_bytes()


def test_a_later_call_reuses_the_work_and_keeps_the_lexicons(folder, built):
    kept = [built / LEXICONS / "ranked.tsv", *built.glob("work/[at][la][ig]*/*/*.npz")]
    assert len(kept) == 7
    stamps = [path.stat().st_mtime_ns for path in kept]
    build(folder, TARGET, SOURCE, "--method=triangulation", "-o", built)
    assert [path.stat().st_mtime_ns for path in kept] == stamps
    back = read(built / f"lexicons/{TARGET}-{SOURCE}/triangulation.tsv")
    assert accuracy(back.rename(columns={"source": "target", "target": "source"})) > 0.97


def test_an_older_file_put_in_a_corpus_s_place_is_noticed(tmp_path):
    def sources():
        build(tmp_path, SOURCE, TARGET, "--set=entries.top_k=1", "-o", "out", corpora=["direct"])
        return read(tmp_path / "out" / LEXICONS / "ranked.tsv")

    write_corpus(tmp_path / "direct", (SOURCE, TARGET), sentences(4, 500))
    entries = sources()
    assert accuracy(entries) > 0.97
    assert entries["rank"].max() == 1
    write_corpus(tmp_path / "direct", (SOURCE, TARGET), [[0, 1, 2], [0, 3, 4], [1, 3, 5]])
    for path in tmp_path.glob("direct.*"):
        os.utime(path, (0, 0))
    assert set(sources()["source"]) == {words(SOURCE)[concept] for concept in (0, 1, 3)}


def test_a_second_pivot_and_shared_segments_add_their_words(folder, tmp_path):
    """The first pivot knows half of the words, the second the rest, and one word is seen once."""
    for code, seed in ((SOURCE, 5), (TARGET, 6)):
        for pivot, half in ((PIVOT, 0), (OTHER_PIVOT, 1)):
            lines = [[c for c in line if c % 2 == half and c] for line in sentences(seed, 900)]
            lines = [line for line in lines if len(line) > 1]
            write_corpus(tmp_path / f"{code}-{pivot}", (code, pivot), lines)
        (tmp_path / f"{code}-label.{code}").write_text(f"{words(code)[0]}\n")
        (tmp_path / f"{code}-label.{PIVOT}").write_text(f"{words(PIVOT)[0]}\n")
    corpora = sorted({path.stem for path in tmp_path.iterdir()})
    build(
        tmp_path, SOURCE, TARGET, "--via", PIVOT, "--via", OTHER_PIVOT, "-o", "out", corpora=corpora
    )
    entries = read(tmp_path / "out" / LEXICONS / "ranked.tsv")
    assert accuracy(entries) > 0.97
    assert entries.loc[entries["source"] == words(SOURCE)[0], "target"].iloc[0] == words(TARGET)[0]


def test_seed_pairs_come_first_and_lift_the_others(inputs):
    pairs = list(answers().items())
    odd = (pairs[0][0], pairs[1][1])
    plain, seeded = (
        run_method("ranked", {}, replace(inputs, seed=seed))
        .entries.query("rank == 1")
        .set_index("source")
        for seed in ([], [odd, *pairs[1:90]])
    )
    assert seeded.loc[odd[0], ["target", "score"]].tolist() == [odd[1], 1]
    unseen = [source for source, _ in pairs[90:]]
    assert seeded.loc[unseen, "score"].mean() > plain.loc[unseen, "score"].mean()


def test_rejected_pairs_lower_the_ranker_s_trust_in_their_like(inputs):
    pairs = list(answers().items())
    plain, taught = (
        run_method("ranked", {}, replace(inputs, marks=marks))
        .entries.groupby("source")["score"]
        .max()
        for marks in ([], [(*pair, False) for pair in pairs[:100]])
    )
    unseen = [source for source, _ in pairs[100:]]
    assert taught[unseen].mean() < plain[unseen].mean()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([SOURCE, "xx"], "unknown language 'xx'"),
        ([SOURCE, TARGET, "--corpus=nowhere"], "nowhere"),
        ([SOURCE, TARGET, "--set=entries.topk=3"], "`entries.topk`: did you mean `top_k`?"),
        ([SOURCE, TARGET, "--method=best"], "unknown method 'best'"),
        ([SOURCE, "fr"], "do not connect yo and fr"),
        ([SOURCE, TARGET, "--via=de"], "no corpus has both yo and the pivot de"),
    ],
)
def test_a_mistake_gets_one_line(folder, tmp_path, arguments, message):
    done = build(folder, *arguments, "-o", tmp_path, check=False)
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
    assert message in done.stderr


def test_unequal_files_stop_the_run_before_tagging(folder, tmp_path):
    for code in (TARGET, PIVOT):
        shutil.copy(folder / f"three.{code}", tmp_path / f"bad.{code}")
    with (tmp_path / f"bad.{PIVOT}").open("a") as file:
        file.write("one more\n")
    corpora = ("one", tmp_path / "bad")
    done = build(folder, SOURCE, TARGET, "-o", tmp_path / "out", corpora=corpora, check=False)
    assert all(part in done.stderr.splitlines()[-1] for part in ("bad.so", "bad.ha", "800", "801"))
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "out/work/tag_text").exists()
