"""Reads the terms that a user wants translated."""

from pivotlex.errors import InputError
from pivotlex.lexicon.term_list import read_term_list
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
