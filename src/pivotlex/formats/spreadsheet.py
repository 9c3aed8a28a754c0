"""Writes tables for spreadsheet programs, in which text never turns into a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from pivotlex.errors import InputError

Rows = Iterable[Sequence[str | float]]

_FORMULA = re.compile(r"'*[=+\-@]")
_MOST_ROWS = 1_048_575


def csv_bytes(header: Iterable[str], rows: Rows) -> bytes:
    """With a byte order mark, without which Excel does not take it for UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _guarded(cell: str | float) -> str | float:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    """A cell of `csv_bytes`, without the apostrophe that kept it from being a formula."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def xlsx_bytes(widths: Mapping[str, int], sheets: Mapping[str, Rows]) -> bytes:
    """Every sheet has the headings of `widths`."""
    from xlsxwriter import Workbook

    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # The same bytes every time.
        heading = book.add_format({"bold": True, "bg_color": "#E8EDF2"})
        # What a reviewer types into a text cell stays text too.
        text, number = (book.add_format({"num_format": code}) for code in ("@", "General"))
        for name, rows in sheets.items():
            sheet, last = book.add_worksheet(name), 0
            for column, (title, width) in enumerate(widths.items()):
                sheet.set_column(column, column, width, text)
                sheet.write_string(0, column, title, heading)
            for last, row in enumerate(rows, 1):
                if last > _MOST_ROWS:
                    raise InputError("a worksheet cannot hold so many pairs: lower --top-k")
                for column, cell in enumerate(row):
                    if not isinstance(cell, str):
                        sheet.write_number(last, column, cell, number)
                    elif cell.startswith("<r>") and cell.endswith("</r>"):
                        # XlsxWriter would take such a string for its own markup.
                        sheet.write_rich_string(last, column, cell[0], cell[1], cell[2:], text)
                    elif cell:
                        sheet.write_string(last, column, cell, text)
            sheet.freeze_panes(1, 2)
            sheet.autofilter(0, 0, last, len(widths) - 1)
    return data.getvalue()
