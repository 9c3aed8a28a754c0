"""What a job asks a cluster for: more for larger inputs, and twice as much on each retry."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

_LEAST_MINUTES = 15  # a first job may have to compile its kernels
_PACKED_SUFFIXES, _PACKING = (".gz", ".xz", ".bz2", ".zst", ".zip", ".tgz"), 4


def processors() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def memory(base: int, per_mb: float) -> Callable[..., int]:
    """In megabytes."""
    return _growing(base, per_mb)


def _growing(base: int, per_mb: float) -> Callable[..., int]:
    def request(wildcards: object, input: Iterable[str], attempt: int) -> int:
        return int((base + per_mb * _megabytes(input)) * 2 ** (attempt - 1))

    return request


def minutes(per_mb: float = 0.02) -> Callable[..., int]:
    return _growing(_LEAST_MINUTES, per_mb)


def unpacked_size(file: Path) -> int:
    """An estimate, in bytes."""
    if file.parent.name == "download_file":  # A download's receipt holds its size.
        return int(file.read_text() or 0)
    return file.stat().st_size * (_PACKING if file.suffix.lower() in _PACKED_SUFFIXES else 1)


def _megabytes(paths: Iterable[str]) -> float:
    """Snakemake's own measure leaves out folders. It asks again if a file is not there yet."""
    files = (file for path in map(Path, paths) for file in (path, *path.rglob("*")))
    return sum(map(unpacked_size, files)) / 1e6
