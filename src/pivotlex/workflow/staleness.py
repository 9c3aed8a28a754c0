"""Reasons to run a job again that Snakemake does not know by itself."""

from pathlib import Path
from typing import Any

from pivotlex.code_digest import code_digest
from pivotlex.corpus.memos import checksum
from pivotlex.settings.base import Settings
from pivotlex.workflow.graph import Graph

_CLOCK_TOLERANCE = 2  # seconds, to which archives and some file systems round a date


def watch_rule(rule: Any, workflow: Any, graph: Graph) -> None:
    """Also adds the params that `running` reads."""

    def checksums(wildcards: Any) -> dict[str, str]:
        """Snakemake notices a newer file, but not an older one put in its place."""
        return {path: checksum(Path(path)) for path in graph.user_files(graph.job(rule, wildcards))}

    def typed_settings(wildcards: Any) -> list[Any]:
        """Snakemake compares a param only if it is of a built-in type, such as this list."""
        params = graph.job(rule, wildcards).params.values()
        return [value for value in params if isinstance(value, Settings)]

    rule.set_input(_remake_unrecorded(workflow, rule))
    rule.set_params(
        # Snakemake watches a rule's script, but not the library code that it imports.
        code=code_digest(Path(str(rule.basedir), rule.script).resolve()),
        checksums=checksums,
        typed_settings=typed_settings,
        results_folder=lambda wildcards: str(graph.results),
        folder_outputs=[n for n, path in enumerate(rule.output) if path.is_directory],
    )


def _remake_unrecorded(workflow: Any, rule: Any) -> Any:
    """Snakemake trusts an output of which it has no record, as in a folder that was copied.

    This forces such jobs. It is an input function, since Snakemake calls those for each job.
    """

    def no_input(wildcards: Any) -> list[str]:
        for output in (each.apply_wildcards(wildcards) for each in rule.output):
            path, record = Path(output), workflow.persistence.metadata(output)
            path = path / ".snakemake_timestamp" if path.is_dir() else path
            recorded = (record and record.get("endtime")) or 0
            made = path.stat().st_mtime if path.exists() else 0
            if Path(output).exists() and not (made and abs(made - recorded) <= _CLOCK_TOLERANCE):
                workflow.dag.forcefiles.add(output)
        return []

    return no_input
