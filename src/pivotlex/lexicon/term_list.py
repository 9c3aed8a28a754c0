"""Reads a user's own list of terms to translate."""

from collections.abc import Iterator
from pathlib import Path

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.formats.locales import named_locale
from pivotlex.formats.rows import Row, read_sheets
from pivotlex.formats.text import tidy
from pivotlex.settings.corpora import Source

_HEADINGS = {"term", "terms", "source", "source term", "headword", "용어", "원문"}
_HEADER_DEPTH = 12


def read_term_list(source: Source, code: str) -> list[str]:
    """One term a line, or one column of a table. The terms are distinct, in the file's order."""
    path = Path(source.address).expanduser()
    if not path.is_file():
        raise InputError(f"{path} is no file: check the path of the term list")
    if path.suffix.lower() in (".ods", ".xls", ".numbers", ".docx", ".tbx", ".tmx", ".xml"):
        raise InputError(f"{path} cannot be read as a term list: save it as text, CSV or XLSX")
    terms: list[str] = []
    for sheet in read_sheets(InputFile(str(path), path, source)):
        rows = list(sheet.rows)
        is_table = 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
        if not is_table and sheet.delimiter not in ("", "\t"):  # A term may hold a comma.
            rows = [Row(number, [sheet.delimiter.join(cells)]) for number, cells in rows]
        terms += map(tidy, _column(sheet.name, rows, source, code))
    if not any(terms):
        raise InputError(f"{path} holds no term: write one a line")
    return list(dict.fromkeys(filter(None, terms)))


def _column(name: str, rows: list[Row], source: Source, code: str) -> Iterator[str]:
    start, column = _find_column(name, rows, source.columns.get(code), code)
    return (cell for row in rows[start:] for cell in row.cells[column : column + 1])


def _find_column(
    name: str, rows: list[Row], chosen: int | str | None, code: str
) -> tuple[int, int]:
    """The first row of terms, and their column."""
    worded = {i for row in rows for i, cell in enumerate(row.cells) if any(map(str.isalpha, cell))}
    # In a bare list, any line but the first is a term, even the word "source".
    for start, row in enumerate(rows[: _HEADER_DEPTH if len(worded) > 1 else 1], 1):
        cells = [tidy(cell).casefold() for cell in row.cells]
        if isinstance(chosen, str):
            headed = [i for i, cell in enumerate(cells) if cell == tidy(chosen).casefold()]
        else:
            locales = [named_locale(cell, (code,)) for cell in cells]
            headed = [i for i, found in enumerate(locales) if found and found.language == code]
            headed += [i for i, cell in enumerate(cells) if cell in _HEADINGS]
        if headed:
            return start, chosen - 1 if isinstance(chosen, int) else headed[0]
    if isinstance(chosen, int):
        return 0, chosen - 1
    if rows and (chosen or len(worded) > 1):
        raise InputError(
            f"{name}, line {rows[0].number}: nothing says which column holds the terms. "
            f"Head it `{chosen or 'term'}`, or remove the other columns"
        )
    return 0, min(worded, default=0)
