"""Seals: the fingerprint of every output, as its job left it."""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pivotlex.checksums import fingerprint
from pivotlex.errors import InputError
from pivotlex.formats.drafts import remove
from pivotlex.settings.locations import BUILD_HOME


@dataclass(frozen=True)
class Seals:
    output: Path

    def _of(self, path: Path) -> Path:
        return self.output / BUILD_HOME / "seals" / f"{path.relative_to(self.output)}.crc"

    def _is_broken(self, path: Path) -> bool:
        return self._of(path).read_bytes() != fingerprint(path).encode()

    def _is_intermediate(self, path: Path) -> bool:
        return path.is_relative_to(self.output / "work")

    def put(self, path: Path, draft: Path) -> None:
        self._of(path).parent.mkdir(parents=True, exist_ok=True)
        self._of(path).write_text(fingerprint(draft))

    def check_intermediates(self, paths: Iterable[Path]) -> None:
        """Removes the damaged ones, so that the next run makes them again."""
        sealed = [p for p in paths if self._is_intermediate(p) and self._of(p).exists()]
        if damaged := [path for path in sealed if self._is_broken(path)]:
            for path in damaged:
                remove(path)
            raise InputError(
                f"{damaged[0].resolve()} was damaged, and has been removed: run the command again"
            )

    def check_result(self, path: Path, key: str, *, is_remade: bool) -> None:
        """Version 0.1 sealed nothing. Its results, known by their logs, are copied aside."""
        if self._is_intermediate(path) or not path.exists():
            return
        if self._of(path).exists():
            if not (is_remade and self._is_broken(path)):
                return
        elif any((rule / f"{key}.log").exists() for rule in self.output.glob("logs/*")):
            kept = self.output / BUILD_HOME / "replaced" / path.relative_to(self.output)
            kept.parent.mkdir(parents=True, exist_ok=True)
            if not kept.exists():
                shutil.copy2(path, kept)
            return
        raise InputError(
            f"{path.resolve()} was edited, or is not pivotlex's, and a result belongs there: "
            "move it away, or choose another folder for the results"
        )
