"""Tagging in shards changes no byte."""

from pathlib import Path

import pytest
from planning import load_build, load_workflow
from planted import PIVOT, run, sentences, write_corpus

from pivotlex.corpus.bitext import SEGMENTS
from pivotlex.settings.stages import Tagging
from pivotlex.tagging.tag import tag_segments


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """Chinese has a tagger that reads every word."""
    prefix = write_corpus(tmp_path_factory.mktemp("corpus") / "text", [PIVOT], sentences(1, 700))
    lines = (" ".join(chr(0x4E00 + 7 * n) for n in line) + "\n" for line in sentences(1, 700))
    prefix.with_suffix(".zh").write_text("".join(lines), "utf-8")
    return prefix


@pytest.mark.parametrize(
    ("sharding", "shards"), [({}, 0), ({"at_least": 3}, 3), ({"megabytes": 0.3}, 2)]
)
def test_only_a_large_corpus_for_a_slow_tagger_is_split(corpus, sharding, shards):
    config = {"directions": [["zh", PIVOT]], "corpora": [corpus], "sharding": sharding}
    jobs = load_workflow(config).plan.jobs("tag_shard")
    assert [job.wildcards.language for job in jobs] == ["zh"] * shards


def test_shards_give_the_bytes_of_one_job_and_their_files_are_gone(corpus, tmp_path):
    output, options = tmp_path / "out", ["--set=sharding.at_least=4", "--method=lexical-table"]
    run("pivotlex", "build", "zh", PIVOT, "--corpus", corpus, *options, "-o", output)
    assert len(list(output.glob("logs/tag_shard/*.log"))) == 4
    assert not list(output.glob("work/tag_shard/**/*.npz"))

    (job,) = (job for job in load_build(output).plan.jobs("tag_text") if job.input["shards"])
    tag_segments(Path(job.input["segments"], SEGMENTS), "zh", Tagging()).save(tmp_path)
    for name in ("tokens.npz", "analyses.parquet"):
        assert Path(job.output[0], name).read_bytes() == (tmp_path / name).read_bytes()
