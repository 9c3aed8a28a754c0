"""Dictionaries: seed and gold lists of translations."""

from collections.abc import Iterator
from pathlib import Path

from pivotlex.errors import InputError
from pivotlex.formats.archives import input_files
from pivotlex.formats.readers import reader_for
from pivotlex.formats.tables import read_table
from pivotlex.formats.text import tidy
from pivotlex.formats.units import Unit, is_wanted
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import DictionarySource

_ALTERNATIVES = " | "


def read_dictionary(
    path: Path | str, direction: Direction, source: DictionarySource | None = None
) -> list[tuple[str, str]]:
    """The distinct (source, target) pairs, in the file's order.

    `path` is the file on this machine, downloaded if need be; `source` holds its settings.
    """
    source = source or DictionarySource(path=str(path))
    pairs: dict[tuple[str, str], None] = {}
    languages, splits = set(), set()
    for unit in _units(Path(path).expanduser(), direction, source):
        languages |= {locale.language for locale, _ in unit.texts}
        splits.add(split := tidy(unit.split))
        if source.splits and split not in source.splits:
            continue
        for texts in unit.pairs(direction):
            if all(is_wanted(locale, source) for locale, _ in texts):
                words, translations = (tidy(text).split(_ALTERNATIVES) for _, text in texts)
                pairs |= {(w, t): None for w in words for t in translations if w and t}
    if source.splits and (missing := set(source.splits) - splits):
        found = ", ".join(sorted(splits - {""})) or "none"
        raise InputError(
            f"{source.address} has no row of the split '{min(missing)}' (its `split` column has: "
            f"{found}). Correct its `splits`"
        )
    if not pairs:
        raise InputError(
            f"{source.address} has no {direction} pair (languages found: "
            f"{', '.join(sorted(languages)) or 'none'}). Use a TSV, CSV, XLSX or TBX file with "
            "both languages; its `languages` or `columns` name a table's columns"
        )
    return list(pairs)


def _units(path: Path, direction: Direction, source: DictionarySource) -> Iterator[Unit]:
    with input_files(path, source) as files:
        for file in files:
            reader = reader_for(file, is_alone=len(files) == 1)
            if reader is read_table:
                yield from read_table(file, direction)
            elif reader:
                yield from reader(file)
