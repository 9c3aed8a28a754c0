"""Where the shipped files and the download cache are."""

import os
from pathlib import Path

import platformdirs

from pivotlex.errors import InputError

_PACKAGE = Path(__file__).parents[1]

# A wheel carries the workflow inside the package; a clone has it at its root.
BUNDLE = _PACKAGE / "bundle" if (_PACKAGE / "bundle").is_dir() else _PACKAGE.parents[1]
RESOURCES = BUNDLE / "resources"

BUILD_HOME = ".pivotlex"
"""The folder, among a build's results, for its own records."""
EXPORT_RECEIPTS = f"{BUILD_HOME}/exported"
"""Holds an empty file for each export, named by its SHA-256."""


def cache_folder() -> Path:
    """Holds downloads and tagger models, which every study shares."""
    chosen = os.environ.get("PIVOTLEX_CACHE")
    return Path(chosen).absolute() if chosen else platformdirs.user_cache_path("pivotlex")


def cache_error(error: OSError) -> InputError:
    return InputError(
        f"cannot write to the cache {cache_folder()} ({error.strerror or error}): "
        "set PIVOTLEX_CACHE to a folder that you can write to"
    )
