"""What a job asks a cluster for: more for larger inputs, and twice as much on each retry."""

from collections.abc import Callable, Iterable
from pathlib import Path

_LEAST_MINUTES = 15  # a first job may have to compile its kernels


def memory(base: int, per_mb: float) -> Callable[..., int]:
    """In megabytes."""

    def request(wildcards: object, input: Iterable[str], attempt: int) -> int:
        return int((base + per_mb * _megabytes(input)) * 2 ** (attempt - 1))

    return request


def minutes(per_mb: float = 0.02) -> Callable[..., int]:
    return memory(_LEAST_MINUTES, per_mb)


def _megabytes(paths: Iterable[str]) -> float:
    """Snakemake's own measure takes a folder for empty. It asks again if a file is not there yet."""
    files = (file for path in map(Path, paths) for file in (path, *path.rglob("*")))
    return sum(file.stat().st_size for file in files) / 1e6
