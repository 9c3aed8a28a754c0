"""Which column of a table holds which language."""

from dataclasses import dataclass, field

import regex

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile, plain_name
from pivotlex.formats.locales import (
    Locale,
    letter_pattern,
    locales_in_name,
    named_locale,
    usual_locale,
)
from pivotlex.formats.rows import Row
from pivotlex.formats.text import tidy

# Stand for a word list's two languages where nothing names them and it does not matter.
UNNAMED = ("source", "target")
_HEADER_DEPTH = 12
_ROLES = (
    ("source", "src", "source text", "source term", "original", "term", "word", "원문"),
    ("target", "tgt", "trg", "target text", "target term", "translation", "translations", "번역문"),
)
# As headings, these more often number the rows than mean Indonesian and Norwegian.
_NUMBERING = ("id", "no")
_WORDS = regex.compile(r"\p{L}")
_IDENTIFIER = regex.compile(r"[!-~]*[0-9_][!-~]*")
_HOW_TO_NAME = "add a header row such as `ko`, `en`, or set its `columns`, as in {ko: 1, en: 2}"


class UnknownColumnsError(InputError):
    pass


@dataclass(frozen=True)
class Layout:
    locales: dict[int, Locale]
    header: Row | None = None
    headings: list[str] = field(default_factory=list)
    """Tidy and in lower case."""


def find_layout(
    file: InputFile, name: str, top: list[Row], direction: tuple[str, ...] = ()
) -> Layout:
    """Goes by the setting `columns`, else the header, else the order of the known languages.

    A dictionary comes with the `direction` that it is read for.
    """
    source = file.source
    if source.columns:
        return _set_layout(file, name, top)
    known = (
        tuple(map(usual_locale, source.languages))
        or locales_in_name(plain_name(file.name))
        or tuple(map(usual_locale, direction))
    )
    expected = (*(locale.language for locale in known), *direction)
    is_first, is_open = True, set(expected) <= set(UNNAMED)
    for row in top[:_HEADER_DEPTH]:
        named = _named_columns(row, expected)
        languages = {locale.language for locale in named.values()}
        # Further down, two short words of a word list may happen to be language codes.
        if len(languages) > 1 and (is_first or is_open or languages & set(expected)):
            return Layout(named, row, _headings(row))
        headings = _headings(row)
        roles = [headings.index(n) for names in _ROLES for n in names if n in headings]
        if all(set(names) & set(headings) for names in _ROLES):
            body = top[top.index(row) + 1 :]
            return Layout(_in_order(name, [roles[0], roles[-1]], known, body), row, headings)
        is_first &= sum(map(bool, headings)) < 2
    columns = _text_columns(top)
    if direction:
        columns = columns[: len(known)]  # A word list's other columns are remarks.
    return Layout(_in_order(name, columns, known, top))


def _headings(row: Row) -> list[str]:
    return [tidy(cell).casefold() for cell in row.cells]


def _named_columns(row: Row, expected: tuple[str, ...]) -> dict[int, Locale]:
    named = {
        index: locale
        for index, cell in enumerate(row.cells)
        if (locale := named_locale(tidy(cell).lstrip("# "), expected))
    }
    headings = _headings(row)
    sure = {
        index: locale
        for index, locale in named.items()
        if headings[index] not in _NUMBERING or locale.language in expected
    }
    return sure if len(sure) > 1 or len(headings) > 2 else named


def _set_layout(file: InputFile, name: str, top: list[Row]) -> Layout:
    columns = file.source.columns
    wanted = {tidy(column).casefold() for column in columns.values() if isinstance(column, str)}
    header = next(
        (
            row
            for row in top[:_HEADER_DEPTH]
            if (wanted <= set(_headings(row)) if wanted else len(_named_columns(row, ())) > 1)
        ),
        None,
    )
    if wanted and header is None:
        raise UnknownColumnsError(
            f"{name}, line {top[0].number}: no header row has all of {sorted(wanted)}; "
            f"this row has {top[0].cells}. Correct its `columns`"
        )
    headings = _headings(header) if header else []
    locales = {
        column - 1 if isinstance(column, int) else headings.index(tidy(column).casefold()): (
            usual_locale(code)
        )
        for code, column in columns.items()
    }
    return Layout(locales, header, headings)


def _column(rows: list[Row], index: int) -> list[str]:
    return [cell for row in rows for cell in map(tidy, row.cells[index : index + 1]) if cell]


def _text_columns(rows: list[Row]) -> list[int]:
    """Leaves out numbers and identifiers, and if need be sparse remarks and repeated labels."""
    cells = {index: _column(rows, index) for index in range(max(len(row.cells) for row in rows))}
    worded = [
        index
        for index, column in cells.items()
        if 2 * sum(bool(_WORDS.search(c)) and not _IDENTIFIER.fullmatch(c) for c in column)
        > len(column)
    ]
    varied = [index for index in worded if len(set(cells[index])) > max(1, len(rows) // 10)]
    return varied if len(varied) > 1 else worded


def _in_order(
    name: str, columns: list[int], known: tuple[Locale, ...], rows: list[Row]
) -> dict[int, Locale]:
    place = f"{name}, line {rows[0].number}" if rows else name
    if len(columns) < 2:
        raise UnknownColumnsError(
            f"{place}: there are no two columns of text. Separate them with tabs, "
            "or set its `delimiter`"
        )
    if not known:
        raise UnknownColumnsError(
            f"{place}: nothing says which languages the columns are in. "
            f"Name the file as in ko-en.tsv, {_HOW_TO_NAME}"
        )
    if len(columns) != len(known):
        raise UnknownColumnsError(
            f"{place}: there are {len(columns)} columns of text for {len(known)} languages; "
            f"{_HOW_TO_NAME}"
        )

    def fit(locales: tuple[Locale, ...]) -> int:
        return sum(
            bool(regex.search(letter_pattern(locale), cell))
            for index, locale in zip(columns, locales, strict=True)
            for cell in _column(rows, index)
        )

    # Where the scripts differ, they show which way round the columns are.
    is_reversed = fit(known[::-1]) > 1.2 * fit(known)
    return dict(zip(columns, known[::-1] if is_reversed else known, strict=True))
