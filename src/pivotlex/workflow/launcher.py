"""Starts Snakemake on a study, in the folder of its results."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import site_config_path, user_cache_path, user_config_path

from pivotlex.errors import ERROR_PREFIX, InputError
from pivotlex.lexicon.stored_review import read_review, store_review
from pivotlex.settings.locations import BUILD_HOME, BUNDLE, cache_folder
from pivotlex.settings.paths import with_absolute_paths
from pivotlex.settings.secrets import move_secrets
from pivotlex.settings.study import Study
from pivotlex.workflow.claim import LAUNCHER
from pivotlex.workflow.locks import hold
from pivotlex.workflow.resources import processors


def launch(
    study: Study,
    output: Path | str,
    cores: int | None,
    profile: str | None,
    show: Callable[[str], object],
) -> None:
    """The workflow's standard output is for the user, and its standard error for the log."""
    # Snakemake's own files stay in this folder, and its paths need none of the user's characters.
    home, errors = Path(output).absolute() / BUILD_HOME, []
    config = with_absolute_paths(study).model_dump(mode="json", exclude_unset=True)
    environment = os.environ | move_secrets(config) | _writable_caches()
    command = [sys.executable, "-m", "snakemake", "--snakefile", str(BUNDLE / "Snakefile")]
    command += ["--configfile", "config.json", "--logger", "pivotlex", *_placement(cores, profile)]
    with hold(home.parent, "run") as lock, (home / "snakemake.log").open("w") as log:
        store_review(read_review(study, home.parent), home.parent)
        (home / "config.json").write_text(json.dumps(config | {"output": ".."}, indent=2))
        with subprocess.Popen(
            command,
            cwd=home,
            env=environment | {LAUNCHER: "1", "PYTHONIOENCODING": "utf-8:replace"},
            pass_fds=[lock.fileno()],  # The folder stays locked until Snakemake has ended too.
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            encoding="utf-8",
        ) as process:
            for line in map(str.rstrip, process.stdout or ()):
                if line.startswith(ERROR_PREFIX):
                    errors.append(line.removeprefix(ERROR_PREFIX))
                else:
                    show(line)
            process.wait()  # Closing its input first would tell it to stop.
    if process.returncode:
        raise InputError(errors[0] if errors else f"the workflow failed: {log.name} says why")


def _writable_caches() -> dict[str, str]:
    """Snakemake and numba keep caches in the home folder. If it is read-only, ours has to do."""
    for folder in (user_cache_path(), cache_folder()):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return {"XDG_CACHE_HOME": str(folder)} if folder == cache_folder() else {}
    raise InputError(
        f"cannot write to {cache_folder()}: set PIVOTLEX_CACHE to a folder that you can write to"
    )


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
