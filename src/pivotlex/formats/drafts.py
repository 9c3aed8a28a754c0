"""Files and folders that appear whole or not at all."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def drafts(paths: Sequence[Path]) -> Iterator[list[Path]]:
    """Yields names to write under. What is written there takes the paths' place at the end."""
    # Beside its path and with its suffix, so that formats and relative links hold.
    names = [path.with_name(f".draft.{path.name}") for path in paths]
    for name in names:
        remove(name)  # A killed job leaves its drafts.
    try:
        yield names
        for name, path in zip(names, paths, strict=True):
            if name.exists():
                name.replace(path)
    finally:
        for name in names:
            remove(name)


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)
