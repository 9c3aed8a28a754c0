"""The rows of delimited text and of workbooks."""

import csv
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, tee
from typing import NamedTuple

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
_TOP_ROWS = 200
_LONGEST_CELL_LINES = 100
_WORD = re.compile(r"[^ \t\r]+")
_EXCEL_ESCAPE = re.compile("_x(00[01][0-9A-F])_")


class Row(NamedTuple):
    number: int
    cells: list[str]


class Sheet(NamedTuple):
    name: str
    top: list[Row]
    """The first rows, which show the layout. Empty rows are left out, here and in `rest`."""
    rest: Iterator[Row]
    delimiter: str = ""
    title: str = ""
    """A worksheet's own name, if its workbook has others."""


def read_sheets(file: InputFile, *, allow_spaces: bool = False) -> Iterator[Sheet]:
    """The file's non-empty sheets. Delimited text is one sheet."""
    if file.suffix in WORKBOOK_SUFFIXES:
        yield from _workbook_sheets(file)
        return
    lines = file.lines()
    sample = list(islice(lines, _TOP_ROWS))
    delimiter = file.source.delimiter or _delimiter(sample, file.suffix, allow_spaces)
    yield from _sheet(file.name, _split(sample, lines, delimiter), delimiter)


def _sheet(name: str, rows: Iterable[Row], delimiter: str = "", title: str = "") -> list[Sheet]:
    rest = _filled(rows)
    top = list(islice(rest, _TOP_ROWS))
    return [Sheet(name, top, rest, delimiter, title)] if top else []


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    return (row for row in rows if any(map(str.strip, row.cells)))


def _delimiter(sample: list[str], suffix: str, allow_spaces: bool) -> str:
    """The one that gives the most rows the same number of cells. Tabs never occur in prose."""

    def regularity(delimiter: str) -> float:
        widths = [len(row.cells) for row in _filled(_split(sample, (), delimiter))]
        counts = Counter(width for width in widths if width > 1)
        regular = counts.total() if delimiter == "\t" else max(counts.values(), default=0)
        return regular / max(len(widths), 1)

    shares = {delimiter: regularity(delimiter) for delimiter in "\t;,|"}
    if shares["\t"] > {".tsv": 0, ".csv": 0.9}.get(suffix, 0.5):
        return "\t"
    if allow_spaces and max(shares.values()) < 0.5 <= regularity(" "):
        return " "
    return max(shares, key=shares.__getitem__)


def _split(sample: list[str], rest: Iterable[str], delimiter: str) -> Iterator[Row]:
    """`csv` reads each row that is quoted by its rules. In any other, quotation marks are text.

    One reader for the whole file would let a segment that opens a quotation swallow later rows.
    """
    tabbed = [line for line in sample if "\t" in line and delimiter == "\t"]
    counts = Counter(line.count("\t") for line in [t for t in tabbed if '"' not in t] or tabbed)
    usual_tabs = max(sorted(counts), key=counts.__getitem__, default=0)
    is_spaced, is_unquoted = delimiter == " ", False
    lines: Iterator[tuple[int, str]] = enumerate(chain(sample, rest), 1)
    while numbered := next(lines, None):
        number, line = numbered
        cells = _WORD.findall(line) if is_spaced else line.split(delimiter)
        is_whole_row = 0 < usual_tabs == len(cells) - 1
        if '"' in line and not is_spaced and not (is_unquoted and is_whole_row):
            lines, ahead = tee(lines)
            following = (text for _, text in islice(ahead, _LONGEST_CELL_LINES))
            quoted = _quoted_row(chain([line], following), delimiter)
            # A tab lies inside a cell only where the row would otherwise be too wide.
            is_overrun = is_whole_row and (len(quoted) > len(cells) or "\t" in "".join(quoted))
            # Once a row shows that the file is unquoted, later quotation marks are text.
            is_unquoted |= not quoted or is_overrun or any('"' in c for c in cells if c in quoted)
            if quoted and not is_overrun:
                cells = quoted
                list(islice(lines, "".join(cells).count("\n")))
        yield Row(number, cells)


def _quoted_row(lines: Iterable[str], delimiter: str) -> list[str]:
    """Empty if the lines start with no well-formed row."""
    # Files that were joined have a byte order mark in the middle.
    plain = (line.replace("\r", " ").strip(" \ufeff") + "\n" for line in lines)
    try:
        return next(csv.reader(plain, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return []


def _workbook_sheets(file: InputFile) -> Iterator[Sheet]:
    import openpyxl

    with file.open() as stream:
        try:
            file.check_unpacked(sum(part.file_size for part in zipfile.ZipFile(stream).infolist()))
            # It warns of styles and extensions that it cannot keep, which reading does not need.
            with warnings.catch_warnings(action="ignore"):
                book = openpyxl.load_workbook(stream, read_only=True, data_only=True)
        except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
            raise InputError(
                f"{file.name} is no XLSX workbook ({error}): save it again, without a password"
            ) from None
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs state too small a size.
            values = enumerate(sheet.iter_rows(values_only=True), 1)
            rows = (Row(number, [_cell_text(cell) for cell in cells]) for number, cells in values)
            title = sheet.title if len(book.worksheets) > 1 else ""
            yield from _sheet(f"{file.name}, sheet '{sheet.title}'", rows, title=title)


def _cell_text(value: object) -> str:
    if isinstance(value, bool):  # What Excel makes of the words true and false.
        return str(value).lower()
    return "" if value is None else _EXCEL_ESCAPE.sub(" ", str(value))
