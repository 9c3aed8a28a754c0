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
    tabbed = [line for line in ahead if "\t" in line and delimiter == "\t"]
    plain = [line for line in tabbed if '"' not in line]
    tab_counts = Counter(line.count("\t") for line in plain or tabbed)
    usual_tabs = max(sorted(tab_counts), key=tab_counts.__getitem__, default=0)
    number, is_unquoted = 1, False
    while ahead:
        line = ahead.popleft()
        if delimiter == " " or '"' not in line:
            cells = line.split(None if delimiter == " " else delimiter)
        else:
            # A tab lies inside a cell only where the row would otherwise be too wide.
            is_tab_barred = delimiter == "\t" and line.count("\t") <= usual_tabs
            cells, has_bare_marks = _cells(line, ahead, delimiter, is_tab_barred)
            # Most TSV is unquoted. Once a file shows that it is, its marks are all text.
            is_unquoted |= delimiter == "\t" and has_bare_marks
            is_whole_row = 0 < usual_tabs == line.count("\t")
            if is_whole_row and (is_unquoted or len(cells) > usual_tabs + 1):
                cells = line.split("\t")
        yield Row(number, cells)
        length = 1 + (sum(cell.count("\n") for cell in cells) if '"' in line else 0)
        for _ in range(length - 1):
            ahead.popleft()
        ahead.extend(islice(lines, length))
        number += length


def _cells(
    line: str, ahead: Iterable[str], delimiter: str, is_tab_barred: bool
) -> tuple[list[str], bool]:
    """The row that starts on this line, and whether it has a mark that encloses no cell."""
    quoted, unclosed = _quotation_patterns(delimiter, is_tab_barred)
    cells, start, has_bare_marks = [], 0, False
    text, line_end = line, len(line)
    while start <= line_end:
        if text is line and unclosed.match(line, start):
            text = "\n".join([line, *ahead])
        if match := quoted.match(text, start):
            cell, end = match[1].replace('""', '"'), match.end()
            line_end = end + len(text[end:].partition("\n")[0])
        else:
            cell = text[start:line_end].partition(delimiter)[0]
            end = start + len(cell)
            has_bare_marks |= '"' in cell
        cells.append(cell)
        start = end + 1 if text.startswith(delimiter, end) else line_end + 1
    return cells, has_bare_marks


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
