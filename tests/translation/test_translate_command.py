"""The plan of a translation, and the whole workflow on invented languages."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from planning import load_workflow
from planted import PIVOT, SOURCE, TARGET, read, run, sentences, write_corpus

from pivotlex.errors import InputError
from pivotlex.settings.files import read_config
from pivotlex.settings.locations import RESOURCES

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
    return load_workflow(config | {"translation": {"directions": [DIRECTION], **translation}}).plan


def jobs(planned, rule):
    return sorted(planned.graph.jobs[rule])


OUTPUT = 'out "{1}"'
COMMAND = ["translate", SOURCE, TARGET, "--via", PIVOT, "--corpus=one", "--corpus=two"]
COMMAND += ["--tune=tune", "--set=translation.pseudo_corpus={translate: source-pivot, shards: 1}"]
COMMAND += ["--set=translation.language_models.classes=none", "--cores=1", "-o", OUTPUT]


@pytest.fixture(scope="module")
def first_call(folder):
    texts = [f"--input=test.{SOURCE}", f"--reference=test.{TARGET}"]
    return run("pivotlex", *COMMAND, *texts, cwd=folder).stdout


def printed_path(folder, printed, label):
    return folder / printed.partition(f"{label}: ")[2].splitlines()[0]


def pipe(folder, text, *options, **more):
    command = [Path(sys.executable).with_name("pivotlex"), *COMMAND, *options]
    return subprocess.run(command, input=text, cwd=folder, capture_output=True, **more)


def test_a_pseudo_corpus_system(folder, first_call):
    results, wanted = folder / OUTPUT / "translations", (folder / f"test.{TARGET}").read_bytes()
    assert (results / DIRECTION / "pseudo-corpus.txt").read_bytes() == wanted
    assert "pseudo-corpus: BLEU 100.00" in first_call
    assert len(read(results / "scores.tsv")) == 2
    made = results / DIRECTION / "corpus" / "pseudo"
    assert sorted(made.with_suffix(f".{SOURCE}").read_text().splitlines()) == sorted(
        (folder / f"one.{SOURCE}").read_text().splitlines()
    )


def test_piped_text_is_translated_without_training_and_is_not_kept(folder, first_call, tmp_path):
    for kept in (".pivotlex/input/0f", "work/read_input/0f-1/a", "work/translate_text/b-2/a"):
        (folder / OUTPUT / kept).parent.mkdir(parents=True)
        (folder / OUTPUT / kept).write_text("Qsecret, as 0.2.0 kept it")
    line, wanted = (
        (folder / f"test.{code}").read_bytes().splitlines()[0] for code in (SOURCE, TARGET)
    )
    text = b"\xef\xbb\xbf\r\n" + line + b"\r\n%s...\nQsecret"
    done = pipe(folder, text, "--input=-", env=os.environ | {"TMPDIR": str(tmp_path)})
    assert done.stdout == b"\n" + wanted + b"\n%s...\nQsecret\n"
    steps = [line for line in done.stderr.decode().splitlines() if line.startswith("[")]
    assert [step[7:].partition(":")[0] for step in steps] == ["record provenance"]

    failed = pipe(folder, b"Qsecret", "--input=-", f"--reference=test.{TARGET}")
    assert b"the piped text has 1 lines" in failed.stderr
    files = [file for top in (folder, tmp_path) for file in top.rglob("*") if file.is_file()]
    assert not [file for file in files if b"Qsecret" in file.read_bytes()]


def test_a_named_pipe_is_scored_and_takes_a_glossary(folder, first_call):
    line, wanted = ((folder / f"test.{code}").read_text() for code in (SOURCE, TARGET))
    (folder / "terms.tsv").write_text("qqq\tzzz\n")
    (folder / "reference").write_text(f"{wanted}zzz\n")
    options = ["--input=/dev/fd/0", "--reference=reference", "--glossary=terms.tsv"]
    done = pipe(folder, f"{line}qqq".encode(), *options)
    assert done.stdout.decode() == f"{wanted}zzz\n"
    assert b"BLEU 100.00" in done.stderr
    assert b"Glossary: 1 entry enforced (term)" in done.stderr


def test_another_input_of_the_same_name_replaces_no_translation_or_score(folder, first_call):
    (folder / "other").mkdir()
    write_corpus(folder / "other" / "test", (SOURCE, TARGET), sentences(5, 5))
    shutil.copy(folder / "other" / f"test.{SOURCE}", folder / "other" / "wrong")
    texts = [f"--input=other/test.{SOURCE}", "--reference=other/wrong"]
    second_call = run("pivotlex", *COMMAND, *texts, cwd=folder).stdout
    for printed, place, is_perfect in ((first_call, "", True), (second_call, "other", False)):
        wanted = (folder / place / f"test.{TARGET}").read_text()
        assert printed_path(folder, printed, "Translation").read_text() == wanted
        assert ("100.00" in printed_path(folder, printed, "Scores").read_text()) == is_perfect
    results = folder / OUTPUT / "translations"
    assert (results / DIRECTION / "pseudo-corpus.txt").read_text() == wanted

    run("pivotlex", *COMMAND, texts[0], cwd=folder)
    assert list(results.rglob("scores.tsv")) == [printed_path(folder, first_call, "Scores")]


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
    assert f"{folder}/planned/translations/{DIRECTION}/direct.txt" in planned.targets
    assert len(jobs(planned, "hold_out_pairs")) == 1


@pytest.mark.parametrize("name", ["translation", "translation-small"])
def test_the_studies_ask_for_both_tables(name):
    targets = load_workflow(read_config(RESOURCES / "studies" / f"{name}.yaml")).plan.targets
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
        ({"glossary": {"path": "missing"}, "tests": ["test"]}, "missing is no file"),
    ],
)
def test_bad_settings_stop_before_any_step(folder, monkeypatch, settings, complaint):
    monkeypatch.chdir(folder)
    with pytest.raises(InputError, match=complaint):
        plan(folder, **settings)
