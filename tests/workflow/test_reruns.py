"""A later build in the same folder leaves nothing stale, and loses no review."""

import json
import os
import shutil

import pytest
from planted import PIVOT, SOURCE, TARGET, answers, read, run, sentences, write_corpus

from pivotlex.settings.locations import BUNDLE

LEXICON = f"out/lexicons/{SOURCE}-{TARGET}/triangulation.tsv"
ARGUMENTS = ["build", SOURCE, TARGET, "--corpus=.", "--method=triangulation", "--cores=1", "-oout"]
PAIRS = list(answers().items())


def build(folder, *more):
    return run("pivotlex", *ARGUMENTS, *more, cwd=folder)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A copy of pivotlex that these tests run, and may change."""
    folder = tmp_path_factory.mktemp("installed")
    for name in ("src", "resources", "workflow", "envs", "profiles"):
        shutil.copytree(BUNDLE / name, folder / name)
    shutil.copy2(BUNDLE / "Snakefile", folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder / "src"))
        yield folder


@pytest.fixture(scope="module")
def history(tmp_path_factory, installed):
    """A build with two gold lists and a review, an export beside the corpora, and a plain build."""
    folder = tmp_path_factory.mktemp("reruns")
    for code, seed in ((SOURCE, 1), (TARGET, 2), ("kr", 3)):
        write_corpus(folder / code, (code, PIVOT), sentences(seed, 300))
    for name, pairs in (("a.tsv", PAIRS[:5]), ("b.tsv", PAIRS[5:12])):
        (folder / name).write_text("".join(f"{source}\t{target}\n" for source, target in pairs))
    marks = f"source,target,accept,reject\n{PAIRS[0][0]},{PAIRS[0][1]},,x\nwuwu,xixi,x,\n"
    (folder / "review.csv").write_text(marks)
    first = build(
        folder, "--gold=a.tsv", "--gold=b.tsv", "--reviewed=review.csv", "--set=figures.chapters=[]"
    )
    found = {"scores": read(folder / "out/scores.tsv"), "lexicon": (folder / LEXICON).read_bytes()}
    for name in ("a.tsv", "b.tsv", "review.csv"):
        (folder / name).unlink()
    run("pivotlex", "export", "out", "-o", "glossary.tbx", cwd=folder)
    return folder, first, found, build(folder)


def test_both_gold_lists_are_scored_and_the_build_ends_with_the_scores(history):
    _, first, found, _ = history
    assert found["scores"]["queries"].max() == 12
    assert "91.7 / 91.7" in first.stdout


def test_the_review_holds_without_its_sheet_and_the_export_changes_nothing(history):
    folder, first, found, second = history
    assert (folder / LEXICON).read_bytes() == found["lexicon"]
    pairs = set(read(folder / LEXICON)[["source", "target"]].itertuples(index=False))
    assert PAIRS[0] not in pairs
    assert ("wuwu", "xixi") in pairs
    assert all(
        "2 marks applied (1 accepted, 1 rejected)" in each.stdout for each in (first, second)
    )


def test_scores_do_not_outlive_their_build(history):
    out = history[0] / "out"
    assert not [*out.glob("scores.tsv"), *out.glob("figures/*"), *out.glob("tables/*")]


def test_a_warning_is_given_first_and_last_and_on_the_page_on_a_rerun_too(history):
    folder, *_, second = history
    again = build(folder)
    page = (folder / f"out/pages/{SOURCE}-{TARGET}.html").read_text("utf-8")
    assert all("kr.kr is not used" in text for text in (again.stderr, again.stdout, page))
    assert str(folder) not in page
    assert again.stdout == second.stdout
    assert "%]" not in again.stderr


@pytest.mark.parametrize(
    ("file", "rerun", "kept"),
    [
        (f"resources/languages/{SOURCE}.yaml", "tag_text", "clean_corpus"),
        ("src/pivotlex/alignment/posteriors.py", "align_words", "tag_text"),
        ("src/pivotlex/report/templates/page.css", "write_page", "index_lexicon"),
    ],
)
def test_changed_code_or_language_data_reruns_what_depends_on_it(
    history, installed, file, rerun, kept
):
    path = installed / file
    before, dates = (path.read_bytes(), path.stat()) if path.exists() else (b"", None)
    path.write_bytes(before + (b"spaced: true\n" if file.endswith(".yaml") else b"\n"))
    options = ["-n", "-q", "rules", "-s", installed / "Snakefile", "--configfile=config.json"]
    try:
        done = run("snakemake", *options, cwd=history[0] / "out/.pivotlex")
    finally:
        path.unlink()
        if dates:
            path.write_bytes(before)
            os.utime(path, ns=(dates.st_atime_ns, dates.st_mtime_ns))
    assert rerun in done.stdout
    assert kept not in done.stdout


def test_deleting_the_stored_review_withdraws_it(history):
    folder = history[0]
    (folder / "out/marks.csv").unlink()
    assert "marks applied" not in build(folder).stdout
    assert "wuwu" not in set(read(folder / LEXICON)["source"])
    newest = max(folder.glob("out/provenance/*.json"), key=os.path.getmtime)
    assert json.loads(newest.read_bytes())["review"] == {f"{SOURCE}-{TARGET}": []}
