"""A record of what made a study's results."""

import json
import platform
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from importlib.metadata import PackageNotFoundError, requires, version
from os.path import join, relpath
from pathlib import Path
from typing import NamedTuple

from pivotlex.checksums import sha256
from pivotlex.corpus.download import download
from pivotlex.formats.records import read_records
from pivotlex.lexicon.stored_review import Review
from pivotlex.report.warnings import Warnings
from pivotlex.settings.base import digest
from pivotlex.settings.corpora import Origin
from pivotlex.settings.locations import BUNDLE
from pivotlex.settings.paths import with_absolute_paths
from pivotlex.settings.secrets import move_secrets
from pivotlex.settings.study import Study
from pivotlex.settings.translation import SystemParts

# Models that are installed as packages, and are not direct dependencies.
_MODEL_PACKAGES = ("kiwipiepy-model", "torch")
VERSION = version("pivotlex")


class Record(NamedTuple):
    """What is known of a run before it starts."""

    study: Study
    checksums: dict[str, str]
    """Those of the files that it reads."""
    downloads: list[Origin]
    review: Review
    warnings: Warnings
    systems: dict[str, list[SystemParts]]
    """The translation systems of its first direction, by strategy."""
    results: list[str]


def record_path(study: Study, output: Path | str) -> Path:
    """One record for each config, since a folder keeps the results of earlier calls."""
    config = study.model_dump(mode="json", exclude={"output"})
    move_secrets(config)
    return Path(output, "provenance", f"{digest(config)}.json")


def trained_systems(study: Study, output: Path | str) -> dict[str, list[SystemParts]]:
    """By strategy, those that the launcher's run of this study has trained."""
    record = json.loads(record_path(with_absolute_paths(study), output).read_bytes())
    return {
        strategy: [SystemParts(**system).moved(partial(join, output)) for system in chain]
        for strategy, chain in record["systems"].items()
    }


def outdated_results(study: Study, output: Path, targets: Sequence[str]) -> Iterator[Path]:
    """What earlier calls said about these directions' lexicons, and this one does not renew."""
    directions, renewed = set(map(str, study.directions)), set(map(Path, targets))
    places = ["scores.tsv", "figures/", "tables/"]
    places += [f"{name}/{each}/" for name in ("terms", "term-lists") for each in directions]
    for record in read_records(output):
        for name in record["results"] if directions & {*record["settings"]["directions"]} else ():
            path = output / name
            is_current = (
                path in renewed or not path.is_file() or sha256(path) != record["results"][name]
            )
            if name.startswith(tuple(places)) and not is_current and ".." not in name:
                yield path


def write_provenance(record: Record, fetched: Sequence[Path], path: Path) -> None:
    """`fetched` holds the version of each model that a library downloaded."""
    output, files = path.parents[1], record.checksums
    shipped = [file for file in files if Path(file).is_relative_to(BUNDLE / "resources")]
    values = {
        "pivotlex": VERSION,
        "python": platform.python_version(),
        "libraries": _libraries(),
        "models": {str(Path(file).relative_to(BUNDLE)): files[file] for file in shipped}
        | dict(json.loads(file.read_bytes()) for file in fetched),
        "inputs": {file: files[file] for file in files if file not in shipped},
        "review": record.review,
        "warnings": record.warnings.read(),
        "downloads": {origin.address: sha256(download(origin)) for origin in record.downloads},
        "settings": record.study.model_dump(mode="json", exclude={"output"}),
        "systems": {
            strategy: [
                system.moved(partial(relpath, start=output)).model_dump() for system in chain
            ]
            for strategy, chain in record.systems.items()
        },
        "results": {
            str(result.relative_to(output)): sha256(result) for result in map(Path, record.results)
        },
    }
    text = json.dumps(values, ensure_ascii=False, indent=2)
    path.write_text(f"{text}\n", encoding="utf-8", errors="replace")


def _libraries() -> dict[str, str]:
    needed = (line for line in requires("pivotlex") or () if not re.search("'dev'|'bench", line))
    versions = {}
    for name in sorted({*(re.split(r"[^\w.-]", line)[0] for line in needed), *_MODEL_PACKAGES}):
        with suppress(PackageNotFoundError):  # An extra may not be installed.
            versions[name] = version(name)
    return versions
