"""The frame around every rule's script: its files as paths, and faults as plain messages."""

import gc
import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from pivotlex.corpus.memos import checksum
from pivotlex.errors import WARNING_PREFIX, InputError, explain
from pivotlex.formats.drafts import drafts
from pivotlex.report.warnings import save_warnings
from pivotlex.workflow.locks import lock_as_job
from pivotlex.workflow.resources import processors
from pivotlex.workflow.seals import Seals

# Jobs make millions of small objects and few cycles, so looking for cycles often is a waste. That
# holds for their imports too, so scripts import this module first.
gc.set_threshold(200_000)


class Job(NamedTuple):
    """The rule's directives. Each named file is a path, or a list of them."""

    input: SimpleNamespace
    output: SimpleNamespace
    params: Any
    wildcards: Any
    threads: int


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
def running(snakemake: Any) -> Iterator[Job]:
    from threadpoolctl import threadpool_limits

    gc.freeze()
    log, params, messages = Path(snakemake.log[0]), snakemake.params, _Messages()
    seals, outputs = Seals(Path(params.results_folder)), list(map(Path, snakemake.output))
    # Snakemake remakes an intermediate that a killed job left incomplete. But other programs read
    # results, so a result is written as a draft and renamed when it is whole.
    results = [path for path in outputs if not seals.is_intermediate(path)]
    try:
        # BLAS splits sums differently on different numbers of threads.
        with lock_as_job(seals.output), drafts(results) as names, threadpool_limits(1, "blas"):
            log.write_text("")
            seals.check_intermediates(set(map(Path, snakemake.input)))
            written = {path: path for path in outputs} | dict(zip(results, names, strict=True))
            for number in params.folder_outputs:
                outputs[number].mkdir(exist_ok=True)
            yield Job(
                _named(snakemake.input, Path),
                _named(snakemake.output, lambda path: written[Path(path)]),
                params,
                snakemake.wildcards,
                min(snakemake.threads, processors()),
            )
            for file, planned in params.checksums.items():
                if checksum(Path(file)) != planned:
                    raise InputError(f"{file} changed while it was read: run the command again")
            if messages.warnings and outputs[-1].is_dir():
                save_warnings(messages.warnings, outputs[-1])
            for path in outputs:
                seals.put(path, written[path])
    except Exception as error:
        message = explain(error)
        with suppress(OSError):
            log.write_text(f"{message}\n", encoding="utf-8")
        sys.exit(message)


def _named(files: Any, path: Callable[[str], Path]) -> SimpleNamespace:
    paths = {n: path(v) if isinstance(v, str) else list(map(path, v)) for n, v in files.items()}
    return SimpleNamespace(**paths)
