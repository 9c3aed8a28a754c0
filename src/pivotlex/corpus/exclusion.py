"""Keeps files that merely lie in a corpus folder from being read as part of the corpus."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pivotlex.corpus.memos import checksum
from pivotlex.corpus.sources import files_of, path_of
from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.settings.corpora import Source
from pivotlex.settings.locations import EXPORT_RECEIPTS
from pivotlex.settings.study import Study

# One file may well serve as corpus, as comparable text and as background.
_TEXT_SETTINGS = ("corpora", "texts", "background")
_FOLDER_SETTINGS = (*_TEXT_SETTINGS, "dictionaries")
_PARALLEL = ("tune", "tests")  # These may be Moses prefixes, which do not exist as files.
_EXPORT_ENDINGS = (".deepl.tsv", ".muse.txt", ".lex.f2e", ".utf8")
# How a termbase, a review sheet, a lexicon and a translated term list start, also after an edit.
_EXPORT_START = re.compile(
    rb"<p>pivotlex: |\bsource\W+target\W+(rank\W+score|accept\W+reject)\b", re.IGNORECASE
)


def with_exclusions(study: Study, output: Path) -> tuple[Study, dict[Path, str]]:
    """The study without its exports and its other inputs in any folder; and why each is out."""
    folders = {path_of(source) for name in _TEXT_SETTINGS for source in getattr(study, name)}
    roles = {
        file.resolve(): (name, role)
        for name, role, source in study.inputs()
        if not source.is_remote and name not in _TEXT_SETTINGS and path_of(source) not in folders
        for file in (files_of(source) if path_of(source).exists() or name in _PARALLEL else ())
    }
    reasons: dict[Path, str] = {}

    def without_others(source: Source, setting: str) -> Source:
        folder = path_of(source)
        if source.is_remote or not folder.is_dir():
            return source
        found = dict(_others(source, setting, roles, output))
        reasons.update(found)
        names = (file.relative_to(folder).as_posix() for file in found)
        return source.model_copy(update={"exclude": (*source.exclude, *names)}) if found else source

    changed = {n: [without_others(s, n) for s in getattr(study, n)] for n in _FOLDER_SETTINGS}
    return study.model_copy(update={n: s for n, s in changed.items() if s}), reasons


def _others(
    source: Source, setting: str, roles: dict[Path, tuple[str, str]], output: Path
) -> Iterator[tuple[Path, str]]:
    builds = [output / EXPORT_RECEIPTS, *path_of(source).rglob(EXPORT_RECEIPTS)]
    receipts = {receipt.name for folder in builds for receipt in folder.glob("*")}
    for file in files_of(source):
        name, role = roles.get(file.resolve(), (setting, ""))
        if name != setting:
            yield file, f"it is this call's {role}"
        elif checksum(file) in receipts or _looks_exported(file, source):
            yield file, "pivotlex wrote it"


def _looks_exported(path: Path, source: Source) -> bool:
    file = InputFile(str(path), path, source)
    with suppress(InputError, KeyError, zipfile.BadZipFile):  # Its reader will say what is wrong.
        if file.suffix == ".xlsx":
            with zipfile.ZipFile(path) as book:
                strings = "xl/sharedStrings.xml"
                part = strings if strings in book.namelist() else "xl/worksheets/sheet1.xml"
                start = re.sub(rb"<[^>]*>", b" ", book.open(part).read(20_000))[:2000]
        else:
            start = file.head(2000).replace(b"\0", b"")
        return bool(_EXPORT_START.search(start)) or path.name.lower().endswith(_EXPORT_ENDINGS)
    return False
