"""Dictionaries: seed and gold lists of translations."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pivotlex.errors import InputError
from pivotlex.formats.archives import input_files
from pivotlex.formats.columns import UNNAMED
from pivotlex.formats.readers import reader_for
from pivotlex.formats.spreadsheet import unguarded
from pivotlex.formats.tables import read_table
from pivotlex.formats.text import tidy
from pivotlex.formats.units import Unit, is_wanted
from pivotlex.lexicon.marks import rejected_pairs
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import DictionarySource

_ALTERNATIVES = " | "


def read_dictionary(
    source: DictionarySource | Path, direction: Direction | None, downloaded: Path | None = None
) -> list[tuple[str, str]]:
    """The distinct (source, target) pairs, in the file's order.

    Without a direction, the file must have just two languages, and is read as it stands.
    A remote source is read from the file that it was `downloaded` to.
    """
    source = DictionarySource.model_validate(source)
    units = list(_units(downloaded or Path(source.address).expanduser(), source, direction))
    languages = list(dict.fromkeys(locale.language for unit in units for locale, _ in unit.texts))
    if direction is None and len(languages) > 2:
        raise InputError(
            f"{source.address} has the languages {', '.join(languages)}: give the direction"
        )
    pairs = _pairs(_of_splits(units, source), direction or [*languages, *UNNAMED][:2], source)
    if not pairs:
        raise InputError(
            f"{source.address} has no {direction or 'usable'} pair (languages found: "
            f"{', '.join(sorted(set(languages) - set(UNNAMED))) or 'none'}). Use a TSV, CSV, XLSX "
            "or TBX file with both languages; its `languages` or `columns` name a table's columns"
        )
    return pairs


def read_translations(
    source: DictionarySource, code: str, path: Path
) -> dict[str, list[tuple[str, str]]]:
    """The pairs from one language into each of the file's others, whichever way round it is."""
    units = _of_splits(list(_units(path, source, None)), source)
    languages = {locale.language for unit in units for locale, _ in unit.texts}
    if len(languages - set(UNNAMED)) < 2:
        raise InputError(
            f"nothing says which languages {source.address} has: name it as in ko-en.tsv, or add "
            "a header row such as `ko`, `en`"
        )
    return {other: _pairs(units, (code, other), source) for other in sorted(languages - {code})}


def _pairs(
    units: list[Unit], languages: Sequence[str], source: DictionarySource
) -> list[tuple[str, str]]:
    pairs = (
        (word, translation)
        for unit in units
        for texts in unit.pairs(languages)
        if all(is_wanted(locale, source) for locale, _ in texts)
        for word in alternatives(texts[0][1])
        for translation in alternatives(texts[1][1])
    )
    return list(dict.fromkeys(pairs))


def _units(path: Path, source: DictionarySource, direction: Direction | None) -> Iterator[Unit]:
    with input_files(path, source) as files:
        for file in files:
            reader = reader_for(file, is_alone=len(files) == 1)
            if reader is read_table:
                rejected = set(map(frozenset, rejected_pairs(file)))
                for unit in read_table(file, direction or UNNAMED):
                    if not rejected or {unguarded(tidy(t)) for _, t in unit.texts} not in rejected:
                        yield unit
            elif reader:
                yield from reader(file)


def _of_splits(units: list[Unit], source: DictionarySource) -> list[Unit]:
    if not source.splits:
        return units
    found = {tidy(unit.split) for unit in units} - {""}
    if missing := set(source.splits) - found:
        raise InputError(
            f"{source.address} has no row of the split '{min(missing)}' (its `split` column has: "
            f"{', '.join(sorted(found)) or 'nothing'}). Correct its `splits`"
        )
    return [unit for unit in units if tidy(unit.split) in source.splits]


def alternatives(cell: str) -> list[str]:
    """A cell's words. A dash, or a formula's failure, stands for none."""
    words = unguarded(tidy(cell)).split(_ALTERNATIVES)
    return [word for word in words if word.strip("-–—") and word != "#N/A"]
