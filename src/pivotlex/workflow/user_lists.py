"""Reads what a user adds to a build: reviewed sheets and term lists.

They are read while planning. A fault then stops the run at once, and a sheet that was only sorted
or saved again reruns nothing.
"""

from collections import defaultdict

from pivotlex.errors import InputError
from pivotlex.lexicon.marks import MarkedRow, read_marks
from pivotlex.lexicon.term_list import read_term_list
from pivotlex.settings.codes import Direction
from pivotlex.settings.study import Study


def wanted_terms(study: Study) -> dict[str, list[str]]:
    """The terms to translate, by language."""
    terms: dict[str, list[str]] = {}
    sources = sorted({direction.source for direction in study.directions})
    for source in study.term_lists:
        code = source.language or (sources[0] if len(sources) == 1 else None)
        if code is None or code not in sources:
            raise InputError(f"give {source.address} a `language`: one of {', '.join(sources)}")
        terms[code] = list(dict.fromkeys(terms.get(code, []) + read_term_list(source, code)))
    return terms


def judged_pairs(study: Study) -> dict[Direction, list[tuple[str, str, bool]]]:
    if not study.reviewed:
        return {}
    from pivotlex.lexicon.review import judgements  # Only now, as pandas slows every start.

    directions = {str(direction): direction for direction in study.directions}
    sheets = defaultdict(list)
    for source in study.reviewed:
        rows = read_marks(source)
        # A row that the reviewer added belongs to the same direction as the others.
        named = {row.direction.lower() for row in rows} - {""} or set(directions)
        marked: dict[Direction, list[MarkedRow]] = defaultdict(list)
        for row in (row for row in rows if row.verdict is not None or row.corrections):
            name = row.direction.lower() or (min(named) if len(named) == 1 else "")
            if name not in directions:
                raise InputError(
                    f"{row.place}: the `direction` is {name or 'missing'}, but this build makes "
                    f"{', '.join(directions)}. Give the sheet of that direction"
                )
            marked[directions[name]].append(row)
        if not marked:
            raise InputError(
                f"{source.address} has no mark: put an x under `accept` or `reject`, or a word "
                "under `correction`, and save it"
            )
        for direction, its_rows in marked.items():
            sheets[direction].append(its_rows)
    return {direction: judgements(its_sheets) for direction, its_sheets in sheets.items()}
