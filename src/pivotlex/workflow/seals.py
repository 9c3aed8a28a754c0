"""Seals: the fingerprint of every output, as its job left it.

Snakemake checks no output's content, and deletes whatever is in an output's place. Seals tell a
damaged intermediate from a whole one, and a user's file from a result.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pivotlex.checksums import fingerprint, sha256
from pivotlex.errors import InputError
from pivotlex.formats.drafts import remove
from pivotlex.formats.records import read_records
from pivotlex.settings.locations import BUILD_HOME


@dataclass(frozen=True)
class Seals:
    output: Path

    def _of(self, path: Path) -> Path:
        return self.output / BUILD_HOME / "seals" / f"{path.relative_to(self.output)}.crc"

    def _is_broken(self, path: Path) -> bool:
        return self._of(path).read_bytes() != fingerprint(path).encode()

    def is_intermediate(self, path: Path) -> bool:
        return path.is_relative_to(self.output / "work")

    def put(self, path: Path, draft: Path) -> None:
        self._of(path).parent.mkdir(parents=True, exist_ok=True)
        self._of(path).write_text(fingerprint(draft))

    def check_intermediates(self, paths: Iterable[Path]) -> None:
        """Removes the damaged ones, so that the next run makes them again."""
        sealed = [p for p in paths if self.is_intermediate(p) and self._of(p).exists()]
        if damaged := [path for path in sealed if self._is_broken(path)]:
            for path in damaged:
                remove(path)
            raise InputError(
                f"{damaged[0].resolve()} was damaged, and has been removed: run the command again"
            )

    def is_ours(self, path: Path) -> bool:
        """Whether a job wrote the result. A copied folder may have its records, but no seals."""
        if self._of(path).exists() and not self._is_broken(path):
            return True
        name = path.relative_to(self.output).as_posix()
        checksums = (record["results"].get(name) for record in read_records(self.output))
        return name.startswith("provenance/") or (path.is_file() and sha256(path) in checksums)

    def check_results(self, paths: Iterable[Path]) -> None:
        """Snakemake deletes a job's outputs before it starts, whoever wrote them."""
        for path in paths:
            if path.exists() and not self.is_intermediate(path) and not self.is_ours(path):
                raise InputError(
                    f"{path.resolve()} was edited, or is not pivotlex's, and a result belongs "
                    "there: move it away, or choose another folder for the results"
                )
