"""Whatever stops a run, the same command finishes the job with the same bytes."""

import hashlib
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from planted import PIVOT, SOURCE, TARGET, read, run, sentences, write_corpus
from snakemake.iocontainers import Namedlist

from pivotlex.workflow.job import running
from pivotlex.workflow.locks import hold

LEXICON = f"lexicons/{SOURCE}-{TARGET}/ranked.tsv"
RESULTS = (LEXICON, f"index/{SOURCE}-{TARGET}.sqlite", f"pages/{SOURCE}-{TARGET}.html")
ARGUMENTS = ["build", SOURCE, TARGET, "--corpus=one", "--corpus=two", "--cores=1", "-o", "out"]
STAGES = [
    "clean_corpus",
    "tag_text",
    "identify_terms",
    "count_contexts",
    "align_words",
    "link_units",
    "extract_lexicon",
    "index_lexicon",
]


def start(folder, **options):
    command = [Path(sys.executable).with_name("pivotlex"), *ARGUMENTS]
    return subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True, **options)


def build(folder, *more, check=True):
    return run("pivotlex", *ARGUMENTS, *more, cwd=folder, check=check)


def results(folder):
    return [hashlib.sha256((folder / "out" / name).read_bytes()).hexdigest() for name in RESULTS]


def wait_for(condition, process):
    while not condition():
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.002)


def write_corpora(folder):
    write_corpus(folder / "one", (SOURCE, PIVOT), sentences(1, 300))
    write_corpus(folder / "two", (TARGET, PIVOT), sentences(2, 300))


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    write_corpora(folder)
    build(folder)
    shutil.copytree(folder / "out", folder / "kept")
    return folder, results(folder)


@pytest.fixture
def folder(finished):
    shutil.rmtree(finished[0] / "out")
    shutil.copytree(finished[0] / "kept", finished[0] / "out")
    return finished[0]


def test_a_run_that_is_killed_in_every_stage(tmp_path, finished):
    write_corpora(tmp_path)
    left = set(STAGES)

    def begun():
        return {stage for stage in left if any(tmp_path.glob(f"out/logs/{stage}/**/*.log"))}

    while left:
        with start(tmp_path, start_new_session=True) as process:
            wait_for(begun, process)
            os.killpg(process.pid, signal.SIGKILL)
        left -= begun()
    build(tmp_path)
    assert results(tmp_path) == finished[1]
    assert not list(tmp_path.glob("out/**/.draft.*"))


def test_a_second_run_is_refused_and_killing_the_command_ends_its_jobs(folder, finished):
    shutil.rmtree(folder / "out/logs/extract_lexicon")
    (folder / "out" / LEXICON).unlink()
    with start(folder) as process:
        wait_for(lambda: any(folder.glob("out/logs/extract_lexicon/**/*.log")), process)
        family = psutil.Process(process.pid).children(recursive=True)
        family[-1].suspend()
        second = build(folder, check=False)
        process.kill()
        time.sleep(1)
        with suppress(psutil.NoSuchProcess):
            family[-1].resume()
    _, alive = psutil.wait_procs(family, timeout=20)
    assert all(member.status() == psutil.STATUS_ZOMBIE for member in alive)
    assert not (folder / "out" / LEXICON).exists()
    assert second.returncode == 1
    assert "another build is running" in second.stderr
    build(folder)
    assert results(folder) == finished[1]


def test_snakemake_itself_keeps_out_of_a_folder_in_use(folder):
    (folder / "out" / LEXICON).unlink()
    with hold(folder / "out", "run"):
        assert "another build is running" in build(folder, check=False).stderr
    assert not (folder / "out" / LEXICON).exists()


def test_a_damaged_intermediate_is_named_and_made_again(folder, finished):
    damaged = next(folder.glob("out/work/link_units/*/agreed.npz"))
    damaged.write_bytes(damaged.read_bytes()[:-9] + bytes(9))
    (folder / "out" / LEXICON).unlink()
    message = build(folder, check=False).stderr.splitlines()[-1]
    assert f"{damaged.parent.name} was damaged" in message
    build(folder)
    assert results(folder) == finished[1]


def test_a_write_that_fails_leaves_no_part_of_a_result(folder, finished):
    lexicon = folder / "out" / LEXICON
    room = lexicon.stat().st_size // 2
    lexicon.unlink()
    limit = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))}
    with start(folder, **limit) as process:
        assert "File too large" in process.stderr.read().splitlines()[-1]
    assert not list(lexicon.parent.glob("*"))
    build(folder)
    assert results(folder) == finished[1]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_named(tmp_path):
    (log := tmp_path / "logs/rule/key.log").parent.mkdir(parents=True)
    rule = SimpleNamespace(
        input=Namedlist(),
        output=Namedlist(fromdict={"result": str(tmp_path / "result.tsv")}),
        params=SimpleNamespace(results_folder=tmp_path, folder_outputs=[]),
        log=[str(log)],
        wildcards=None,
        threads=1,
    )

    def write():
        with running(rule) as job:
            job.output.result.write_text("half")
            assert not (tmp_path / "result.tsv").exists()
            Path("/dev/full").write_text("the rest")

    with pytest.raises(SystemExit, match="the disk is full"):
        write()
    assert not list(tmp_path.glob("*result*"))


@pytest.mark.parametrize("name", [LEXICON, LEXICON.replace("ranked", "triangulation")])
def test_a_file_that_was_edited_or_is_not_ours_is_never_replaced(folder, name):
    (folder / "out" / name).write_text("my work\n")
    options = ("--method=ranked", "--method=triangulation", "--set=entries.top_k=2")
    assert f"{name} was edited" in build(folder, *options, check=False).stderr
    assert (folder / "out" / name).read_text() == "my work\n"


def test_a_copy_without_the_hidden_folder_is_made_again(folder):
    shutil.rmtree(folder / "out/.pivotlex")
    build(folder, "--set=entries.top_k=2")
    assert read(folder / "out" / LEXICON)["rank"].max() == 2


def test_an_edited_result_is_not_replaced_in_such_a_copy_either(folder):
    shutil.rmtree(folder / "out/.pivotlex")
    (folder / "out" / LEXICON).write_text("my work\n")
    assert f"{LEXICON} was edited" in build(folder, check=False).stderr
    assert (folder / "out" / LEXICON).read_text() == "my work\n"


def test_the_results_have_a_record(folder):
    (path,) = folder.glob("out/provenance/*.json")
    record = json.loads(path.read_text("utf-8"))
    corpus = folder / f"one.{SOURCE}"
    assert record["inputs"][str(corpus)] == hashlib.sha256(corpus.read_bytes()).hexdigest()
    assert [record["results"][name] for name in RESULTS] == results(folder)
    assert record["settings"]["entries"] == {"top_k": 20, "min_count": 2}
    assert record["libraries"]["psutil"] == psutil.__version__
    assert "resources/ranker/second.ubj" in record["models"]
