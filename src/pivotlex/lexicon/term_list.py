"""Reads a user's own list of terms to translate."""

from itertools import chain
from pathlib import Path

from pivotlex.errors import InputError
from pivotlex.formats.content import column, in_script, is_text
from pivotlex.formats.files import InputFile
from pivotlex.formats.header import Header, body, find_header, heading_of, role_of
from pivotlex.formats.locales import named_locale, usual_locale
from pivotlex.formats.rows import Row, Sheet, read_sheets
from pivotlex.settings.corpora import Source
from pivotlex.settings.study import Study


def read_term_list(source: Source, code: str) -> list[str]:
    """One term a line, or one column of a table. The terms are distinct, in the file's order."""
    path = Path(source.address).expanduser()
    if not path.is_file():
        raise InputError(f"{path} is no file: check the path of the term list")
    if path.suffix.lower() in (".ods", ".xls", ".numbers", ".docx", ".tbx", ".tmx", ".xml"):
        raise InputError(f"{path} cannot be read as a term list: save it as text, CSV or XLSX")
    terms: list[str] = []
    for sheet in read_sheets(InputFile(str(path), path, source)):
        rows = list(chain(sheet.top, sheet.rest))
        is_table = 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
        if not is_table and sheet.delimiter not in ("", "\t"):  # A term may hold a comma.
            rows = [Row(number, [sheet.delimiter.join(cells)]) for number, cells in rows]
        terms += _terms(sheet._replace(top=rows), source.columns.get(code), code)
    if not terms:
        raise InputError(f"{path} holds no term: write one a line")
    return list(dict.fromkeys(terms))


def _terms(sheet: Sheet, chosen: int | str | None, code: str) -> list[str]:
    cells = [column(sheet.top, i) for i in range(max(len(row.cells) for row in sheet.top))]
    worded = [index for index, texts in enumerate(cells) if any(map(str.isalpha, "".join(texts)))]

    def headed(row: Header) -> list[int]:
        if isinstance(chosen, str):
            return [i for i, name in enumerate(row.headings) if name == heading_of(chosen)]
        locales = [named_locale(name, (code,)) for name in row.headings]
        named = [i for i, found in enumerate(locales) if found and found.language == code]
        named += [i for i, name in enumerate(row.headings) if role_of(name) == "source"]
        return [index for index in named if role_of(row.headings[index]) != "remark"]

    # In a bare list, any line but the first is a term, even the word "source".
    header = find_header(sheet, lambda row: (len(worded) > 1 or not row.place) and headed(row))
    if not header and role_of(sheet.title) == "remark":
        return []
    rows = list(body(sheet, header))
    if isinstance(chosen, int):
        return column(rows, chosen - 1)
    columns = headed(header) if header else worded
    if len(columns) > 1:
        texts = [i for i in columns if is_text(column(rows, i))]
        columns = [
            i for i in texts if in_script(usual_locale(code), column(rows, i)) > 0.5
        ] or columns
    if not header and (chosen or len(columns) > 1):
        raise InputError(
            f"{sheet.name}, line {rows[0].number}: nothing says which column holds the terms. "
            f"Head it `{chosen or 'term'}`, or remove the other columns"
        )
    return column(rows, columns[0] if columns else 0)


def read_wanted_terms(study: Study) -> dict[str, list[str]]:
    """The terms of all the study's lists, by language."""
    terms: dict[str, list[str]] = {}
    sources = sorted({direction.source for direction in study.directions})
    for source in study.term_lists:
        code = source.language or (sources[0] if len(sources) == 1 else None)
        if code is None or code not in sources:
            raise InputError(f"give {source.address} a `language`: one of {', '.join(sources)}")
        terms[code] = list(dict.fromkeys(terms.get(code, []) + read_term_list(source, code)))
    return terms
