"""A record of what made a study's results."""

import json
import platform
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path
from typing import Any

from pivotlex.checksums import sha256
from pivotlex.corpus.download import download
from pivotlex.corpus.sources import files_of
from pivotlex.settings.corpora import Origin
from pivotlex.settings.locations import BUNDLE
from pivotlex.settings.study import Study
from pivotlex.workflow.steps import Steps

# Models that are installed as packages, and are not direct dependencies.
_MODEL_PACKAGES = ("kiwipiepy-model", "torch")


def plan_provenance(study: Study, steps: Steps, targets: Sequence[str]) -> str:
    """One record for each config, since a folder keeps the results of earlier calls."""
    config = study.model_dump(mode="json", exclude={"output"})
    lists = [source for source in (*study.reviewed, *study.term_lists) if not source.is_remote]
    key = steps.digest(config)
    steps.add(
        "record_provenance",
        key,
        {"models": [f"{steps.work}/fetch_model/{name}" for name in steps.of_rule("fetch_model")]},
        config=config,
        output=steps.output,
        results=sorted(path for path in targets if not path.startswith(f"{steps.work}/")),
        files=steps.user_files() + [str(file) for source in lists for file in files_of(source)],
        downloads=[settings["origin"] for settings in steps.of_rule("download_file").values()],
    )
    return f"{steps.output}/provenance/{key}.json"


def write_provenance(settings: Mapping[str, Any], fetched: Sequence[str], path: Path) -> None:
    """`fetched` holds the version of each model that a library downloaded."""
    output, files = Path(settings["output"]), list(map(Path, settings["files"]))
    origins = [Origin(**origin) for origin in settings["downloads"]]
    shipped = [file for file in files if file.is_relative_to(BUNDLE / "resources")]
    record = {
        "pivotlex": settings["version"],
        "python": platform.python_version(),
        "libraries": _libraries(),
        "models": {str(file.relative_to(BUNDLE)): sha256(file) for file in shipped}
        | dict(json.loads(Path(file).read_bytes()) for file in fetched),
        "inputs": {str(file): sha256(file) for file in files if file not in shipped},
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
