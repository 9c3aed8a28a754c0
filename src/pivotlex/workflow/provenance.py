"""A record of what made a study's results."""

import json
import platform
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path
from typing import Any

from pivotlex.checksums import sha256
from pivotlex.corpus.download import download
from pivotlex.corpus.memos import checksum
from pivotlex.formats.records import read_records
from pivotlex.report.warnings import load_warnings
from pivotlex.settings.base import digest
from pivotlex.settings.corpora import Origin
from pivotlex.settings.locations import BUNDLE
from pivotlex.settings.secrets import move_secrets
from pivotlex.settings.study import Study
from pivotlex.workflow.steps import Steps

# Models that are installed as packages, and are not direct dependencies.
_MODEL_PACKAGES = ("kiwipiepy-model", "torch")


def record_path(study: Study, output: Path | str) -> Path:
    """One record for each config, since a folder keeps the results of earlier calls."""
    config = study.model_dump(mode="json", exclude={"output"})
    move_secrets(config)
    return Path(output, "provenance", f"{digest(config)}.json")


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


def plan_provenance(
    study: Study, steps: Steps, targets: Sequence[str], warnings: Mapping[str, Any], review: object
) -> str:
    path = record_path(study, steps.output)
    steps.add(
        "record_provenance",
        path.stem,
        {"models": steps.folders("fetch_model"), "read": warnings["folders"]},
        config=study.model_dump(mode="json", exclude={"output"}),
        output=steps.output,
        results=sorted(path for path in targets if not path.startswith(f"{steps.work}/")),
        files={file: checksum(Path(file)) for file in steps.user_files()},
        downloads=[settings["origin"] for settings in steps.of_rule("download_file").values()],
        warnings=warnings,
        review=review,
    )
    return str(path)


def write_provenance(settings: Mapping[str, Any], fetched: Sequence[str], path: Path) -> None:
    """`fetched` holds the version of each model that a library downloaded."""
    output, files, warnings = Path(settings["output"]), settings["files"], settings["warnings"]
    origins = [Origin(**origin) for origin in settings["downloads"]]
    shipped = [file for file in files if Path(file).is_relative_to(BUNDLE / "resources")]
    record = {
        "pivotlex": settings["version"],
        "python": platform.python_version(),
        "libraries": _libraries(),
        "models": {str(Path(file).relative_to(BUNDLE)): files[file] for file in shipped}
        | dict(json.loads(Path(file).read_bytes()) for file in fetched),
        "inputs": {file: files[file] for file in files if file not in shipped},
        "review": settings["review"],
        "warnings": [*warnings["planned"], *load_warnings(warnings["folders"])],
        "downloads": {origin.address: sha256(download(origin)) for origin in origins},
        "settings": settings["config"],
        "results": {
            str(result.relative_to(output)): sha256(result)
            for result in map(Path, settings["results"])
            if result.is_file()
        },
    }
    text = json.dumps(record, ensure_ascii=False, indent=2)
    path.write_text(f"{text}\n", encoding="utf-8", errors="replace")


def _libraries() -> dict[str, str]:
    needed = (line for line in requires("pivotlex") or () if not re.search("'dev'|'bench", line))
    versions = {}
    for name in sorted({*(re.split(r"[^\w.-]", line)[0] for line in needed), *_MODEL_PACKAGES}):
        with suppress(PackageNotFoundError):  # An extra may not be installed.
            versions[name] = version(name)
    return versions
