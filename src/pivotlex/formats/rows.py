"""The rows of delimited text and of workbooks."""

import re
import warnings
import zipfile
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
_SAMPLE_LINES = 200
_LONGEST_CELL_LINES = 100
_EXCEL_ESCAPE = re.compile("_x(00[01][0-9A-F])_")


class Row(NamedTuple):
    number: int
    cells: list[str]


class Sheet(NamedTuple):
    name: str
    rows: Iterator[Row]
    """Without the empty ones."""
    delimiter: str = ""


def read_sheets(file: InputFile, *, allow_spaces: bool = False) -> Iterator[Sheet]:
    if file.suffix in WORKBOOK_SUFFIXES:
        yield from _workbook_sheets(file)
        return
    lines = file.lines()
    sample = list(islice(lines, _SAMPLE_LINES))
    if len(sample) == 1:  # Excel for Mac ends lines with CR alone.
        sample = sample[0].split("\r")
    delimiter = file.source.delimiter or _delimiter(sample, file.suffix, allow_spaces)
    yield Sheet(file.name, _filled(_split(chain(sample, lines), delimiter)), delimiter)


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    return (row for row in rows if any(map(str.strip, row.cells)))


def _delimiter(sample: list[str], suffix: str, allow_spaces: bool) -> str:
    """The one that gives the most rows the same number of cells. Tabs never occur in prose."""

    def regularity(delimiter: str) -> float:
        widths = [len(row.cells) for row in _filled(_split(iter(sample), delimiter))]
        counts = Counter(width for width in widths if width > 1)
        regular = counts.total() if delimiter == "\t" else max(counts.values(), default=0)
        return regular / max(len(widths), 1)

    shares = {delimiter: regularity(delimiter) for delimiter in "\t;,|"}
    if shares["\t"] > {".tsv": 0, ".csv": 0.9}.get(suffix, 0.5):
        return "\t"
    if allow_spaces and max(shares.values()) < 0.5 <= regularity(" "):
        return " "
    return max(shares, key=shares.__getitem__)


def _split(lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    """Like `csv`, except that a quotation mark is text unless it encloses a whole cell.

    `csv` would let a segment that opens a quotation swallow the rows after it.
    """
    ahead = deque(islice(lines, _LONGEST_CELL_LINES))
    number = width = 0

    def take() -> str:
        nonlocal number
        number += 1
        ahead.extend(islice(lines, 1))
        return ahead.popleft()

    while ahead:
        line = take()
        if delimiter == " " or '"' not in line:
            row = Row(number, line.split(None if delimiter == " " else delimiter))
            width = max(width, len(row.cells))
            yield row
            continue
        # A tab lies inside a cell only where the row would otherwise be too wide.
        is_tab_barred = delimiter == "\t" and not 1 < width <= line.count("\t")
        quoted, unclosed = _quotation_patterns(delimiter, is_tab_barred)
        row, start = Row(number, []), 0
        while start <= len(line):
            text = "\n".join([line, *ahead]) if unclosed.match(line, start) else line
            if match := quoted.match(text, start):
                while len(line) < match.end():
                    line += "\n" + take()
                cell, end = match[1].replace('""', '"'), match.end()
            else:
                cell = line[start:].partition(delimiter)[0]
                end = start + len(cell)
            row.cells.append(cell)
            start = end + 1 if line.startswith(delimiter, end) else len(line) + 1
        yield row


@cache
def _quotation_patterns(delimiter: str, is_tab_barred: bool) -> tuple[re.Pattern[str], ...]:
    """For a cell in quotation marks, and for one that is still open at the line's end."""
    inside = '(?:[^"\t]|"")*+' if is_tab_barred else '(?:[^"]|"")*+'
    return (
        re.compile(f' *"({inside})" *(?={re.escape(delimiter)}|\r?$)', re.MULTILINE),
        re.compile(f' *"{inside}\\Z'),
    )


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
            yield Sheet(f"{file.name}, sheet '{sheet.title}'", _filled(rows))


def _cell_text(value: object) -> str:
    if isinstance(value, bool):  # What Excel makes of the words true and false.
        return str(value).lower()
    return "" if value is None else _EXCEL_ESCAPE.sub(" ", str(value))
