"""Two reasons to run a job again that Snakemake does not know by itself."""

from pathlib import Path
from typing import Any

from pivotlex.code_digest import code_digest

_CLOCK_TOLERANCE = 2  # seconds, to which archives and some file systems round a date


def watch_rules(workflow: Any) -> None:
    for rule in workflow.rules:
        if rule.script:
            # Snakemake watches a rule's script, but not the library code that it imports.
            rule.set_params(code=code_digest(Path(str(rule.basedir), rule.script).resolve()))
            rule.set_input(_remake_unrecorded(workflow, rule))


def _remake_unrecorded(workflow: Any, rule: Any) -> Any:
    """Snakemake trusts an output of which it has no record, as in a folder that was copied."""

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
