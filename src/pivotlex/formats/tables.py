"""TSV, CSV, XLSX and space-separated lists, with one language a column."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from pivotlex.errors import InputError
from pivotlex.formats.columns import Layout, UnknownColumnsError, find_layout
from pivotlex.formats.files import InputFile
from pivotlex.formats.rows import Row, Sheet, read_sheets
from pivotlex.formats.units import Unit

_TOP_ROWS = 200
_OTHER_COLUMNS = (("context", "msgctxt"), ("document", "doc"), ("split",))


def read_table(file: InputFile, direction: tuple[str, ...] = ()) -> Iterator[Unit]:
    """A dictionary is read for a `direction`, which names its columns if nothing else does."""
    tables, failures = 0, []
    for sheet in read_sheets(file, allow_spaces=bool(direction)):
        top = list(islice(sheet.rows, _TOP_ROWS))
        if not top:
            continue
        try:
            layout = find_layout(file, sheet.name, top, direction)
        except UnknownColumnsError as failure:
            failures.append(failure)  # A workbook may have sheets of notes beside its tables.
            continue
        tables += 1
        start = top.index(layout.header) + 1 if layout.header else 0
        width = len(layout.headings) or min(
            (len(row.cells) for row in top if len(row.cells) > max(layout.locales)), default=0
        )
        yield from _units(sheet, layout, width, chain(top[start:], sheet.rows))
    if failures and not tables:
        raise failures[0]


def _units(sheet: Sheet, layout: Layout, width: int, rows: Iterable[Row]) -> Iterator[Unit]:
    others = [
        next((layout.headings.index(name) for name in names if name in layout.headings), None)
        for names in _OTHER_COLUMNS
    ]
    padding = [""] * max(width, max(layout.locales) + 1)
    # These also occur in text, where they shift every later cell.
    can_shift = sheet.delimiter in (",", ";", "|", " ")
    for number, cells in rows:
        if can_shift and any(map(str.strip, cells[len(padding) :])):
            raise InputError(
                f"{sheet.name}, line {number}: there are {len(cells)} cells, not {width}. Put "
                f"quotation marks around a cell that holds '{sheet.delimiter}', or use tabs"
            )
        if layout.header and cells == layout.header.cells:  # Files that were joined repeat it.
            continue
        padded = cells + padding
        yield Unit(
            [(locale, padded[index]) for index, locale in layout.locales.items()],
            *("" if index is None else padded[index] for index in others),
        )
