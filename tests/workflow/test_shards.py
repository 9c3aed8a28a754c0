"""Shards change no byte."""

from pathlib import Path

import pytest
from planted import PIVOT, SOURCE, TARGET, accuracy, read, run, sentences, write_corpus

from pivotlex.alignment.aligner import align
from pivotlex.corpus.bitext import SEGMENTS
from pivotlex.extractors.inputs import Inputs
from pivotlex.extractors.run import run_method
from pivotlex.settings.stages import Alignment, Entries, Tagging
from pivotlex.shards import Shard
from pivotlex.tagging.tag import tag_segments
from pivotlex.terms.units import read_sentences
from pivotlex.vectors.contexts import count_contexts
from pivotlex.workflow.layouts import Layouts
from pivotlex.workflow.plan import Plan

STAGES = ("tag_text", "count_contexts", "align_words", "extract_lexicon")


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")
    large = write_corpus(folder / "large", (SOURCE, PIVOT), sentences(1, 1000))
    small = write_corpus(folder / "small", (TARGET, PIVOT), sentences(2, 500))
    return [str(large), str(small)]


def plan(corpora, **sharding):
    return Plan({"directions": [[SOURCE, TARGET]], "corpora": corpora, "sharding": sharding})


@pytest.mark.parametrize("step", [1, 4])
@pytest.mark.parametrize("count", [0, 1, 7, 8, 30])
def test_shards_cover_everything_once_and_keep_batches_whole(count, step):
    parts = [range(count)[Shard(number, 3).of(count, step)] for number in range(3)]
    assert [item for part in parts for item in part] == list(range(count))
    assert all(part[0] % step == 0 for part in parts if part)


def test_a_small_input_is_one_job_a_stage(corpora):
    steps = plan(corpora).steps
    assert [len(steps.of_rule(rule)) for rule in STAGES] == [4, 2, 2, 1]


def test_folders_do_not_depend_on_the_shards(corpora):
    whole, split = plan(corpora).steps, plan(corpora, at_least=3).steps
    for rule in STAGES:
        assert set(whole.of_rule(rule)) < set(split.of_rule(rule))


@pytest.fixture(scope="module")
def scattered(corpora, tmp_path_factory):
    """A build in which the larger corpus takes two shards, and its plan."""
    output = tmp_path_factory.mktemp("scattered")
    given = [*(f"--corpus={path}" for path in corpora), "--set=sharding.megabytes=0.07"]
    run("pivotlex", "build", SOURCE, TARGET, *given, "-o", output)
    return output, Plan(
        {"directions": [[SOURCE, TARGET]], "corpora": corpora, "output": str(output)}
    )


@pytest.mark.parametrize("rule", STAGES)
def test_shards_ran_and_their_files_are_gone(scattered, rule):
    output, _ = scattered
    assert len(list(output.glob(f"logs/{rule}_shard/**/*.log"))) > 1
    assert not list(output.glob(f"work/{rule}_shard/**/*.npy"))


def test_scattered_steps_give_the_bytes_of_whole_ones(scattered, tmp_path):
    output, whole = scattered
    prepared, lexicon = whole.prepared, output / f"lexicons/{SOURCE}-{TARGET}/ranked.tsv"
    own, pivot = map(Path, prepared.both_sides(SOURCE, PIVOT).values())
    layout = Layouts(prepared, whole.directions[0]).layout(whole.study.ranked)
    tag_segments(Path(prepared.bitext(SOURCE, PIVOT), SEGMENTS), SOURCE, Tagging()).save(tmp_path)
    count_contexts(own, pivot, 1).save(tmp_path / "counts.npz")
    align(read_sentences(pivot), read_sentences(own), Alignment(), 1).save(tmp_path / "links.npz")
    run_method("ranked", {}, Inputs(layout, Entries(), 1)).write(tmp_path / lexicon.name)

    steps = (prepared.tagged, prepared.counts, prepared.alignment)
    files = [lexicon, *(file for step in steps for file in Path(step(SOURCE, PIVOT)).glob("[!.]*"))]
    assert {file.name: file.read_bytes() for file in files} == {
        file.name: file.read_bytes() for file in tmp_path.iterdir()
    }
    assert accuracy(read(lexicon)) > 0.97
