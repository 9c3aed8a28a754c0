"""Build a lexicon from Python, look words up in it, and translate text."""

import fcntl
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pivotlex.errors import InputError
from pivotlex.lookup.answers import Answer
from pivotlex.lookup.index import Index
from pivotlex.settings.locations import BUILD_HOME, BUNDLE
from pivotlex.settings.paths import with_absolute_paths
from pivotlex.settings.study import Study, read_study
from pivotlex.workflow.transcript import Transcript


def build(
    config: Mapping[str, Any],
    output: Path | str,
    *,
    cores: int | None = None,
    profile: str | None = None,
    show: Callable[[str], object] = lambda line: None,
) -> list[Path]:
    """Runs the workflow on a config, and returns the lexicons. `show` is given its progress."""
    study = read_study(config)
    _run(study, output, cores, profile, show)
    return [
        Path(output, "lexicons", str(direction), f"{method}.tsv")
        for direction in study.directions
        for method in dict.fromkeys(study.methods)
    ]


def translate(
    config: Mapping[str, Any],
    output: Path | str,
    *,
    cores: int | None = None,
    profile: str | None = None,
    show: Callable[[str], object] = lambda line: None,
) -> list[Path]:
    """Trains what the config's `translation` lacks, and returns the translations of its `input`.

    There is one file for each strategy, and none without an input.
    """
    from pivotlex.workflow.translating import translations_of_input

    study = read_study(config)
    if not study.translation.directions:
        raise InputError("the config names no `translation.directions`, such as [en-ca]")
    _run(study, output, cores, profile, show)
    return translations_of_input(study, Path(output))


def _run(
    study: Study,
    output: Path | str,
    cores: int | None,
    profile: str | None,
    show: Callable[[str], object],
) -> None:
    study = with_absolute_paths(study)
    # Snakemake's own files stay in this folder, and its paths need none of the user's characters.
    home = Path(output).absolute() / BUILD_HOME
    home.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "snakemake", "--snakefile", str(BUNDLE / "Snakefile")]
    command += ["--configfile", "config.json", "--cores", str(cores or os.cpu_count()), "--nolock"]
    if profile:
        command += [
            "--profile",
            str(Path(profile).absolute()) if Path(profile).is_dir() else profile,
        ]
    transcript = Transcript(show)
    with _locked(home), (home / "snakemake.log").open("w", encoding="utf-8") as log:
        values = study.model_dump(mode="json", exclude_unset=True) | {"output": ".."}
        (home / "config.json").write_text(json.dumps(values, indent=2))
        with subprocess.Popen(
            command,
            cwd=home,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                log.write(line)
                transcript.read(line)
    if process.returncode:
        raise InputError(transcript.error or f"the workflow failed: {log.name} says why")


def open_lexicon(folder: Path | str, direction: str | None = None) -> Index:
    """A build's lexicon, for many look-ups. The direction is needed if there are several."""
    return Index.of(folder, direction)


def lookup(folder: Path | str, word: str, direction: str | None = None, top_k: int = 5) -> Answer:
    """A word's translations by sense, or why it has none."""
    with open_lexicon(folder, direction) as index:
        return index.look_up(word, top_k)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Unlike Snakemake's lock, this one ends with its process, even a killed one."""
    with (folder / "lock").open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"another build is running in {folder.parent}") from None
        yield
