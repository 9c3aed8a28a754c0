import sys

from pivotlex.workflow.job import running
from pivotlex.tagging.tag import tag_segments
from pivotlex.tagging.text import TaggedText

with running(snakemake) as job:
    if job.params.tagging.backend == "spacy":
        # spaCy would spend seconds on importing torch if it is installed, and never use it.
        sys.modules["torch"] = None
    if shards := getattr(job.input, "shards", []):
        text = TaggedText.join(map(TaggedText.load, shards))
    else:
        path, shard = (
            job.input.segments / f"{job.wildcards.part}.parquet",
            job.params.get("shard", ()),
        )
        text = tag_segments(
            path, job.wildcards.language, job.params.tagging, *shard, device=job.params.device
        )
    text.save(job.output.tagged)
