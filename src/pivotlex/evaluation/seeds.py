"""Seed pairs, kept apart from what is evaluated."""

from collections.abc import Sequence

from pivotlex.corpus.sources import fetch
from pivotlex.evaluation.draws import is_query
from pivotlex.lexicon.dictionary import read_dictionary
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import DictionarySource
from pivotlex.settings.languages import spellings


def read_word_pairs(
    lists: Sequence[DictionarySource],
    direction: Direction,
    without: Sequence[DictionarySource] = (),
) -> list[tuple[str, str]]:
    """The lists' pairs in sorted order, less those whose source is a query of `without`."""

    def read(sources: Sequence[DictionarySource]) -> set[tuple[str, str]]:
        return {pair for s in sources for pair in read_dictionary(s, direction, fetch(s))}

    key_of = spellings(direction)[0].loose_key
    listed = ((key_of(source), gold) for gold in without for source, _ in read([gold]))
    evaluated = {key for key, gold in listed if is_query(key, gold)}
    return sorted(pair for pair in read(lists) if key_of(pair[0]) not in evaluated)
