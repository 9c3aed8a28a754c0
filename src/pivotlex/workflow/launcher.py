"""Starts Snakemake on a study, in the folder of its results."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from platformdirs import site_config_path, user_config_path

from pivotlex.errors import InputError
from pivotlex.settings.locations import BUILD_HOME, BUNDLE
from pivotlex.settings.paths import with_absolute_paths
from pivotlex.settings.study import Study
from pivotlex.workflow.claim import LAUNCHER
from pivotlex.workflow.locks import hold
from pivotlex.workflow.resources import processors
from pivotlex.workflow.transcript import Transcript


def launch(
    study: Study,
    output: Path | str,
    cores: int | None,
    profile: str | None,
    show: Callable[[str], object],
) -> None:
    # Snakemake's own files stay in this folder, and its paths need none of the user's characters.
    home, transcript = Path(output).absolute() / BUILD_HOME, Transcript(show)
    config = with_absolute_paths(study).model_dump(mode="json", exclude_unset=True)
    command = [sys.executable, "-m", "snakemake", "--snakefile", str(BUNDLE / "Snakefile")]
    command += ["--configfile", "config.json", *_placement(cores, profile)]
    with hold(home.parent, "launch"), (home / "snakemake.log").open("w", encoding="utf-8") as log:
        (home / "config.json").write_text(json.dumps(config | {"output": ".."}, indent=2))
        with subprocess.Popen(
            command,
            cwd=home,
            env=os.environ | {LAUNCHER: "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                log.write(line)
                transcript.read(line)
            process.wait()  # Closing its input first would tell it to stop.
    if process.returncode:
        raise InputError(transcript.error or f"the workflow failed: {log.name} says why")


def _placement(cores: int | None, profile: str | None) -> list[str]:
    """A profile is a folder, or a name: one of the user's own goes before a shipped one."""
    if not profile:
        return ["--cores", str(min(cores or processors(), processors()))]
    homes = (
        Path.cwd(),
        user_config_path("snakemake"),
        site_config_path("snakemake"),
        BUNDLE / "profiles",
    )
    folders = (home / profile for home in homes)
    found = next((str(folder) for folder in folders if folder.is_dir()), profile)
    return ["--profile", found, "--cores", str(cores or processors())]
