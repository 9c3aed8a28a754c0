"""The frame around every rule's script: whole outputs, its log, and faults as plain messages."""

import gc
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pivotlex.corpus.memos import checksum
from pivotlex.errors import WARNING_PREFIX, InputError, explain
from pivotlex.formats.drafts import drafts
from pivotlex.report.warnings import save_warnings
from pivotlex.workflow.locks import join_jobs
from pivotlex.workflow.resources import processors
from pivotlex.workflow.seals import Seals


class _Messages(logging.Handler):
    """Shows the library's progress and warnings, and keeps the warnings about the user's files."""

    def __init__(self) -> None:
        super().__init__()
        self.warnings: list[str] = []
        logging.getLogger("pivotlex").addHandler(self)
        logging.getLogger("pivotlex").setLevel(logging.INFO)

    def emit(self, record: logging.LogRecord) -> None:
        print(f"       {record.getMessage()}", flush=True)
        if record.levelno >= logging.WARNING and not record.name.endswith(".download"):
            self.warnings.append(record.getMessage().removeprefix(WARNING_PREFIX))


@contextmanager
def job(snakemake: Any) -> Iterator[dict[str, Any]]:
    """Yields the rule's settings. Meanwhile `snakemake.output` names drafts of the outputs."""
    from threadpoolctl import threadpool_limits

    # Jobs make millions of small objects and few cycles, so looking for cycles often is a waste.
    gc.freeze()
    gc.set_threshold(200_000)
    snakemake.threads = min(snakemake.threads, processors())
    log, outputs = Path(snakemake.log[0]), list(map(Path, snakemake.output))
    seals = Seals(Path(snakemake.log[0].rpartition(f"/logs/{snakemake.rule}/")[0]))
    messages, settings = _Messages(), snakemake.params.get("settings", {})
    try:
        # BLAS splits sums differently on different numbers of threads.
        with join_jobs(seals.output), drafts(outputs) as names, threadpool_limits(1, "blas"):
            log.write_text("")
            seals.check_intermediates(set(map(Path, snakemake.input)))
            draft_of = dict(zip(snakemake.output, map(str, names), strict=True))
            snakemake.output = type(snakemake.output)(snakemake.output, custom_map=draft_of.get)
            yield settings
            for file, planned in settings.get("checksums", {}).items():
                if checksum(Path(file)) != planned:
                    raise InputError(f"{file} changed while it was read: run the command again")
            if messages.warnings and names[-1].is_dir():
                save_warnings(messages.warnings, names[-1])
            for path, name in zip(outputs, names, strict=True):
                if name.exists():
                    seals.put(path, name)
    except Exception as error:
        message = explain(error)
        with suppress(OSError):
            log.write_text(f"{message}\n", encoding="utf-8")
        sys.exit(message)


def output_folder(snakemake: Any) -> Path:
    """Snakemake leaves it to a job to make the folder that is its last output."""
    folder = Path(snakemake.output[-1])
    folder.mkdir(exist_ok=True)
    return folder
