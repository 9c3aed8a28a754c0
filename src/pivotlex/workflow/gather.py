"""A job's part in a scattered step: it loads the earlier rounds, and runs a shard or the rest."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pivotlex.formats.nested import load_nested, save_nested
from pivotlex.shards import Result, Shard, Shards
from pivotlex.workflow.job import job, output_folder


class _ShardSavedError(Exception):
    """Leaves the stage's code, whose rest is for later jobs."""


@dataclass
class _Scattered(Shards):
    snakemake: Any

    def map(self, name: str, work: Callable[[Shard], Result]) -> list[Result]:
        settings = self.snakemake.params.settings
        if name in settings["rounds"]:
            return [load_nested(Path(folder)) for folder in settings["rounds"][name]]
        if (own := settings.get("shard")) and own["round"] == name:
            save_nested(work(Shard(own["number"], own["total"])), output_folder(self.snakemake))
            raise _ShardSavedError
        return super().map(name, work)


@contextmanager
def sharded_job(snakemake: Any) -> Iterator[tuple[dict[str, Any], Shards]]:
    """`job`, for a step that `scatter` planned."""
    with job(snakemake) as settings, suppress(_ShardSavedError):
        yield settings, _Scattered(snakemake)
