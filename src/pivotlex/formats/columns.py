"""Which column of a table holds which language."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from pivotlex.errors import InputError
from pivotlex.formats.content import are_labels, column, familiarity, in_script, is_text
from pivotlex.formats.files import InputFile, plain_name
from pivotlex.formats.header import ROLES, Header, find_header, heading_of, role_of
from pivotlex.formats.locales import Locale, locales_in_name, named_locale, usual_locale
from pivotlex.formats.rows import Row, Sheet

# Placeholder language codes, for a word list that is read without a direction.
UNNAMED = ("source", "target")
# These headings are language codes too, but usually mean an identifier, a number or a category.
_DOUBTFUL = ("id", "no", "nr", "cat")
_ENGLISH = usual_locale("en")
# In Zipf units. Between two languages, the words of real dictionaries differ by 2 to 3.
_UNFAMILIAR, _FAMILIAR, _SLIGHT_LEAD, _CLEAR_LEAD = 1.5, 3, 0.5, 1
_LEAST_IN_SCRIPT = 0.3
_HOW_TO_NAME = "add a header row such as `ko`, `en`, or set its `columns`, as in {ko: 1, en: 2}"

Columns = dict[int, Locale]


class UnknownColumnsError(InputError):
    def __init__(self, sheet: Sheet, problem: str) -> None:
        super().__init__(f"{sheet.name}, line {sheet.top[0].number}: {problem}")


class ColumnLayout(NamedTuple):
    locales: Columns
    header: Header | None = None


def find_layout(
    file: InputFile, sheet: Sheet, direction: tuple[str, ...], earlier: ColumnLayout | None
) -> ColumnLayout:
    """Goes by the setting `columns`, else the header, else the known languages and the cells.

    A dictionary comes with the `direction` that it is read for. A worksheet without a header may
    continue an `earlier` one.
    """
    source = file.source
    stated = tuple(map(usual_locale, source.languages)) or locales_in_name(plain_name(file.name))
    known = stated or tuple(map(usual_locale, direction))
    expected = (*(locale.language for locale in known), *direction)
    if source.columns:
        locales, header = _set_layout(file, sheet)
    else:
        header = find_header(sheet, lambda row: _is_header(sheet, row, known, expected))
        locales = _named_columns(sheet, header, expected) if header else {}
    if not header and role_of(sheet.title) == "remark":
        raise UnknownColumnsError(sheet, f"it seems to hold notes. If not, {_HOW_TO_NAME}")
    rows = sheet.top[header.place + 1 :] if header else sheet.top
    is_named = len({locale.language for locale in locales.values()}) > 1
    if is_named and not source.locales:
        locales = _without_romanisations(locales, rows)
    elif earlier and not header and not is_named:
        known = tuple(earlier.locales.values())
        if all(is_text(column(rows, index)) for index in earlier.locales):
            locales = _in_order(list(earlier.locales), known, rows, by_words=True)
    if len({locale.language for locale in locales.values()}) < 2 and rows:
        columns = _text_columns(rows, header, locales)
        locales = _assign(sheet, rows, columns, known, locales, direction, by_words=not stated)
    # The text of a corpus is checked when it is cleaned, by a rule that can be turned off.
    is_guessed = not is_named and bool((sheet.title and not header) or (direction and not stated))
    for index, locale in locales.items():
        if is_guessed or (locale.language in direction and not source.columns):
            _check(sheet, index, locale, column(rows, index), by_words=is_guessed)
    return ColumnLayout(locales, header)


def _set_layout(file: InputFile, sheet: Sheet) -> ColumnLayout:
    columns = file.source.columns
    wanted = {heading_of(name) for name in columns.values() if isinstance(name, str)}
    known = tuple(map(usual_locale, sorted(columns, key=lambda code: str(columns[code]))))
    header = find_header(
        sheet,
        lambda row: (
            wanted <= set(row.headings) if wanted else _is_header(sheet, row, known, (*columns,))
        ),
    )
    if wanted and header is None:
        raise UnknownColumnsError(
            sheet,
            f"no header row has all of {sorted(wanted)}; this row has {sheet.top[0].cells}. "
            "Correct its `columns`",
        )
    headings = header.headings if header else []
    places = (
        n - 1 if isinstance(n, int) else headings.index(heading_of(n)) for n in columns.values()
    )
    return ColumnLayout(dict(zip(places, map(usual_locale, columns), strict=True)), header)


def _is_header(
    sheet: Sheet, row: Header, known: Sequence[Locale], expected: tuple[str, ...]
) -> bool:
    named, below = _named_columns(sheet, row, expected), sheet.top[row.place + 1 :]
    languages = {locale.language for locale in named.values()}
    roles = set(map(role_of, row.headings)) - {""}
    if len(languages & set(expected)) > 1:
        return True
    above, here = sheet.top[max(row.place - 1, 0)], sheet.top[row.place]
    is_first = above.number + 1 != here.number or sum(is_text([c]) for c in above.cells) < 2
    if len(languages) > 1:
        # Two short words of a word list, such as `in` and `en`, may happen to be language codes.
        rival = dict(zip(named, known, strict=False))
        if not rival.keys() or set(expected) <= set(UNNAMED):
            return is_first or all(_lead({i: named[i]}, {i: _ENGLISH}, below) >= 0 for i in named)
        lead = _lead(named, rival, below)
        return lead > _SLIGHT_LEAD or (is_first and lead > -_SLIGHT_LEAD)
    if roles >= set(ROLES):
        return True
    # An entry such as `word`, `mot` looks like a header, so the headings must differ in meaning.
    names = {locale.language for i, locale in named.items() if len(row.headings[i]) > 3}
    is_foreign = any(
        in_script(locale, [row.headings[i]]) < 0.5 < in_script(locale, column(below, i))
        for i, locale in named.items()
    )
    return is_first and (len(roles | names | (languages & set(expected))) > 1 or is_foreign)


def _named_columns(sheet: Sheet, header: Header, expected: tuple[str, ...]) -> Columns:
    headings, below = header.headings, sheet.top[header.place + 1 :]
    named = {
        index: locale
        for index, heading in enumerate(headings)
        if role_of(heading) != "remark" and (locale := named_locale(heading, expected))
    }
    for index in [index for index in named if headings[index] in _DOUBTFUL]:
        cells = column(below, index)
        is_needed = named[index].language in expected or len(headings) == 2
        is_likely = is_needed or (headings[index] == "cat" and not are_labels(cells, len(below)))
        if cells and not (is_likely and is_text(cells)):
            del named[index]
    return named


def _without_romanisations(locales: Columns, rows: list[Row]) -> Columns:
    """Of one language's columns, those in its script, if any is."""
    own = {
        index: locale.language
        for index, locale in locales.items()
        if in_script(usual_locale(locale.language), column(rows, index)) >= _LEAST_IN_SCRIPT
    }
    return {i: of for i, of in locales.items() if i in own or of.language not in own.values()}


def _text_columns(rows: list[Row], header: Header | None, named: Columns) -> list[int]:
    """The columns that may hold a language, a source's before a target's."""
    headings = header.headings if header else []
    by_role = [[headings.index(n) for n in of.split("|") if n in headings] for of in ROLES.values()]
    if len(named) + len(chosen := [found[0] for found in by_role if found]) > 1:
        return sorted([*named, *chosen]) if len(chosen) < 2 else [*chosen, *named]
    remarks = [index for index, heading in enumerate(headings) if role_of(heading) == "remark"]
    cells = {index: column(rows, index) for index in range(max(len(row.cells) for row in rows))}
    worded = [index for index in cells if is_text(cells[index]) and index not in remarks]
    varied = [index for index in worded if not are_labels(cells[index], len(rows))]
    usual = [index for index in varied if 2 * len(cells[index]) > len(rows)]
    return next((found for found in (usual, varied) if len(found) > 1), worded)


def _assign(
    sheet: Sheet,
    rows: list[Row],
    columns: list[int],
    known: Sequence[Locale],
    named: Columns,
    direction: tuple[str, ...],
    *,
    by_words: bool,
) -> Columns:
    """Gives the known languages the columns that the header has not `named`."""
    if len(columns) < 2:
        raise UnknownColumnsError(
            sheet,
            "there are no two columns of text, apart from numbers and remarks. Separate them with "
            f"tabs or set its `delimiter`, and {_HOW_TO_NAME}",
        )
    if not known:
        raise UnknownColumnsError(
            sheet,
            "nothing says which languages the columns are in. "
            f"Name the file as in ko-en.tsv, {_HOW_TO_NAME}",
        )
    if (codes := tuple(locale.language for locale in known)) == UNNAMED:
        named = {}
    elif len(columns) > len(known) and {of.language for of in named.values()}.isdisjoint(codes):
        columns, named = [index for index in columns if index not in named], {}
    missing = [of for of in known if of.language not in {n.language for n in named.values()}]
    free = [index for index in columns if index not in named]
    if direction and len(free) > len(missing):  # A word list's other columns are remarks.
        free = _best_columns(free, missing, rows) or free
    if len(free) != len(missing) or len(named) + len(missing) > len(known):
        raise UnknownColumnsError(
            sheet,
            f"there are {len(columns)} columns of text for {len(known)} languages, and it is not "
            f"clear which are {' and '.join(of.language for of in missing)}; {_HOW_TO_NAME}",
        )
    return named | _in_order(free, missing, rows, by_words=by_words)


def _best_columns(columns: list[int], locales: list[Locale], rows: list[Row]) -> list[int]:
    """Each language's first column, unless its words are clearly not the language's."""
    cells = {index: column(rows, index) for index in columns}
    is_latin = {i: in_script(_ENGLISH, cells[i]) >= _LEAST_IN_SCRIPT for i in columns}
    chosen: list[int] = []
    for locale in locales:
        fitting = [
            i
            for i in columns
            if i not in chosen and in_script(locale, cells[i]) >= _LEAST_IN_SCRIPT
        ]
        if not fitting:
            return []
        first = fitting[0]
        scores = {i: familiarity(locale, cells[i]) for i in fitting} if fitting[1:] else {first: 9}
        best = max(scores, key=scores.__getitem__)
        spaces = {i: fmean(cell.count(" ") for cell in cells[i]) for i in fitting}
        is_prose = any(spaces[first] > spaces[i] + 2 and scores[i] >= _FAMILIAR for i in fitting)
        # Beside another script, unknown words in Latin letters may be its romanisation.
        is_doubtful = is_latin[first] and not all(is_latin.values())
        if scores[first] < _UNFAMILIAR and scores[best] >= _FAMILIAR:
            first = best
        elif (
            scores[best] > scores[first] + _SLIGHT_LEAD
            or (is_doubtful and scores[first] < _UNFAMILIAR)
            or (is_prose and len(fitting) > len(locales) - len(chosen))
        ):
            return []
        chosen.append(first)
    return sorted(chosen)


def _in_order(
    columns: list[int], known: Sequence[Locale], rows: list[Row], *, by_words: bool
) -> Columns:
    """The scripts, or else the words, may show that the columns are the other way round."""
    straight, swapped = (dict(zip(columns, known[::step], strict=True)) for step in (1, -1))
    fit, swapped_fit = (
        sum(in_script(locale, column(rows, index)) for index, locale in each.items())
        for each in (straight, swapped)
    )
    if by_words and fit == swapped_fit and len(rows) > 1:
        return swapped if _lead(swapped, straight, rows) > _CLEAR_LEAD else straight
    return swapped if swapped_fit > 1.2 * fit else straight


def _lead(one: Columns, other: Columns, rows: list[Row]) -> float:
    """How much more familiar the columns' words are in the languages of `one`."""
    cells = {index: column(rows, index) for index in other}
    return fmean(familiarity(one[i], cells[i]) - familiarity(other[i], cells[i]) for i in other)


def _check(sheet: Sheet, index: int, locale: Locale, cells: list[str], *, by_words: bool) -> None:
    is_other = bool(cells) and in_script(locale, cells) < _LEAST_IN_SCRIPT
    if by_words and locale.script == "Latn" and len(cells) > 1:
        is_other |= 0 < familiarity(locale, cells) < familiarity(_ENGLISH, cells) - _CLEAR_LEAD
    if is_other:
        raise UnknownColumnsError(
            sheet,
            f"column {index + 1} ({', '.join(cells[:3])}) does not seem to be {locale.language}. "
            f"If it is, {_HOW_TO_NAME}",
        )
