"""The plan of a translation, and the whole workflow on invented languages."""

import subprocess
import sys
from pathlib import Path

import pytest
from planted import PIVOT, SOURCE, TARGET, read, run, sentences, write_corpus

from pivotlex.errors import InputError
from pivotlex.settings.files import read_config
from pivotlex.settings.locations import RESOURCES
from pivotlex.workflow.plan import Plan

DIRECTION = f"{SOURCE}-{TARGET}"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my 자료")
    write_corpus(folder / "one", (SOURCE, PIVOT), sentences(1, 600))
    write_corpus(folder / "two", (PIVOT, TARGET), sentences(2, 600))
    write_corpus(folder / "tune", (SOURCE, PIVOT, TARGET), sentences(3, 30))
    write_corpus(folder / "test", (SOURCE, TARGET), sentences(4, 20)[1:])
    return folder


def plan(folder, corpora=("one", "two"), **translation):
    config = {"output": str(folder / "planned"), "corpora": [str(folder / c) for c in corpora]}
    return Plan(config | {"translation": {"directions": [DIRECTION], **translation}})


def jobs(planned, rule):
    return sorted(key for name, key in planned.steps._steps if name == rule)


def test_a_pseudo_corpus_system_then_another_text_without_training(folder):
    common = ["translate", SOURCE, TARGET, "--via", PIVOT, "--corpus=one", "--corpus=two"]
    common += [
        "--tune=tune",
        "--set=translation.pseudo_corpus={translate: source-pivot, shards: 1}",
    ]
    common += ["--set=translation.language_models.classes=none", "--cores=1", "-o", "out {1}"]
    texts = [f"--input=test.{SOURCE}", f"--reference=test.{TARGET}"]
    done = run("pivotlex", *common, *texts, cwd=folder)
    results, wanted = folder / "out {1}" / "translations", (folder / f"test.{TARGET}").read_bytes()
    assert (results / DIRECTION / "pseudo-corpus.txt").read_bytes() == wanted
    assert "pseudo-corpus: BLEU 100.00" in done.stdout
    assert len(read(results / "scores.tsv")) == 2
    made = results / DIRECTION / "corpus" / "pseudo"
    assert sorted(made.with_suffix(f".{SOURCE}").read_text().splitlines()) == sorted(
        (folder / f"one.{SOURCE}").read_text().splitlines()
    )

    line = (folder / f"test.{SOURCE}").read_bytes().splitlines()[0]
    again = subprocess.run(
        [Path(sys.executable).with_name("pivotlex"), *common, "--input=-"],
        input=b"\xef\xbb\xbf\r\n" + line + b"\r\n%s...",
        cwd=folder,
        capture_output=True,
    )
    assert again.stdout == b"\n" + wanted.splitlines()[0] + b"\n%s...\n"
    steps = [line for line in again.stderr.decode().splitlines() if line.startswith("[")]
    assert [step[7:].partition(":")[0] for step in steps] == [
        "read input",
        "translate text",
        "publish translation",
        "record provenance",
    ]


def test_directions_and_strategies_share_their_steps(folder):
    planned = plan(
        folder,
        directions=[DIRECTION, f"{TARGET}-{SOURCE}"],
        strategies=["cascade", "pseudo-corpus"],
        tune=[str(folder / "tune")],
    )
    rules = ("join_pseudo_corpus", "align_tokens", "tune_weights", "tag_text", "hold_out_pairs")
    assert [len(jobs(planned, rule)) for rule in rules] == [1, 3, 6, 0, 0]


def test_a_direct_corpus_alone_gives_a_direct_system(folder):
    planned = plan(folder, ["test"], input=str(folder / f"test.{SOURCE}"))
    assert jobs(planned, "publish_translation") == [f"{DIRECTION}/direct.txt"]
    assert len(jobs(planned, "hold_out_pairs")) == 2


@pytest.mark.parametrize("name", ["translation", "translation-small"])
def test_the_studies_ask_for_both_tables(name):
    targets = Plan(read_config(RESOURCES / "studies" / f"{name}.yaml")).targets
    assert {f"results/{name}/translations/{table}.tsv" for table in ("corpora", "scores")} <= set(
        targets
    )


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"corpora": ["one"]}, "do not connect"),
        ({"strategies": ["direct"]}, "needs a corpus of"),
        ({"corpora": ["test"], "strategies": ["cascade"]}, "need a pivot"),
        ({"corpora": ["test"], "tune": ["one"]}, "has no two of"),
        ({"tests": ["one"]}, "none of the directions"),
        ({"input": "missing"}, "is no file"),
        ({"reference": "one"}, "--input"),
        ({"glossary": {"path": "missing"}, "tests": ["test"]}, "does not exist"),
    ],
)
def test_bad_settings_stop_before_any_step(folder, monkeypatch, settings, complaint):
    monkeypatch.chdir(folder)
    with pytest.raises(InputError, match=complaint):
        plan(folder, **settings)
