"""Seed pairs, kept apart from what is evaluated."""

from collections.abc import Sequence

from pivotlex.corpus.sources import fetch
from pivotlex.evaluation.draws import is_query
from pivotlex.lexicon.dictionary import read_dictionary, read_translations
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import DictionarySource
from pivotlex.settings.languages import spellings

Seeds = tuple[Direction, Sequence[DictionarySource], Sequence[DictionarySource]]
"""A direction, its seed lists and its gold lists."""


def read_word_pairs(
    lists: Sequence[DictionarySource],
    direction: Direction,
    without: Sequence[DictionarySource] = (),
) -> list[tuple[str, str]]:
    """The lists' pairs in sorted order, less those whose source is a query of `without`."""
    pairs = {pair for each in lists for pair in read_dictionary(each, direction, fetch(each))}
    key_of, queries = spellings(direction)[0].loose_key, set(read_queries(without, direction))
    return sorted(pair for pair in pairs if not queries or key_of(pair[0]) not in queries)


def read_queries(lists: Sequence[DictionarySource], direction: Direction) -> list[str]:
    """The loose keys of the source words that gold lists score."""
    key_of = spellings(direction)[0].loose_key
    listed = (
        (key_of(source), gold)
        for gold in lists
        for source, _ in read_dictionary(gold, direction, fetch(gold))
    )
    return sorted({key for key, gold in listed if is_query(key, gold)})


def listed_headwords(
    code: str, dictionaries: Sequence[DictionarySource], seeds: Sequence[Seeds]
) -> list[str]:
    """The language's words in the user's dictionaries and seed lists."""
    lists = (read_translations(each, code, fetch(each)).values() for each in dictionaries)
    words = {word for translations in lists for pairs in translations for word, _ in pairs}
    for direction, sources, gold in seeds:
        words |= {pair[direction.index(code)] for pair in read_word_pairs(sources, direction, gold)}
    return sorted(words)
