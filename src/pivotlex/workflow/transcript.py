"""Turns Snakemake's output into a few lines that a user wants to read."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from pivotlex.workflow.job import DISK_FULL, ERROR_PREFIX

_RULE = re.compile(r"(?:local)?rule (\w+):")
_KEY = re.compile(r"\s+wildcards: key=(.*?)(?:-[0-9a-f]{12})?$")
_DONE = re.compile(r"\d+ of \d+ steps \((\d+)%\) done")
_OURS = re.compile(r"pivotlex: warning: .*|[A-Z][\w ]*: \d+%, about .* to go")


@dataclass
class Transcript:
    show: Callable[[str], object]
    error: str = ""
    """The first job's complaint."""
    _rule: str = ""
    _percent: str = "0"

    def read(self, line: str) -> None:
        line = line.rstrip()
        if ERROR_PREFIX in line:
            self.error = self.error or line.partition(ERROR_PREFIX)[2]
        elif "No space left on device" in line:  # Snakemake's own writing may fail first.
            self.error = self.error or DISK_FULL
        elif found := _RULE.match(line):
            self._rule = found[1].replace("_", " ")
        elif found := _DONE.match(line):
            self._percent = found[1]
        elif found := _KEY.match(line):
            self.show(f"[{self._percent:>3}%] {self._rule}: {found[1].rpartition('/')[2]}")
        elif found := _OURS.search(line):
            self.show(f"       {found[0]}")
