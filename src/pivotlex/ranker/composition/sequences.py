"""Sequences of target words that translate a source part by part, in the target's order.

The parts are the source's own, or else those of the pivot term that it is linked to.
"""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import csr_array
from scipy.special import expit, logit

from pivotlex.compiled import Array, blocks
from pivotlex.hashing import hash_spans
from pivotlex.ranker.composition.joints import KINDS, Joints, kinds_of
from pivotlex.ranker.features.corpora import CorpusFeatures
from pivotlex.ranker.features.parts import MOST_PARTS
from pivotlex.vectors.sparse import (
    keep,
    keep_rows,
    per_value,
    row_numbers,
    strongest,
    values_at,
    with_values,
)

WORDS = [f"word_{place}" for place in range(MOST_PARTS)]
ROUTES = ("by_source", "by_pivot")
_TRANSLATIONS = {2: 5, 3: 3, 4: 2}  # of each part, by the number of parts
_SEQUENCES, _LEAST_SHARE = 10, 0.01  # for each source, and of the weight of its best
_BLOCK_SPLITS = 20_000


class _Route(NamedTuple):
    sources: Array
    parts: Array
    weights: Array
    """These three have a row for each way to split a source."""
    translations: csr_array
    """Parts × targets."""
    kinds: Array
    """Each part's."""


class TermIndex:
    """Finds entries by their parts."""

    def __init__(self, parts: Array, frequency: Array) -> None:
        rows = np.flatnonzero(parts[:, 0] >= 0)
        rows = rows[np.argsort(-frequency[rows], kind="stable")]
        self.hashes = pd.DataFrame({"hash": _hashes(parts[rows]), "target": rows})
        commonest = self.hashes.drop_duplicates("hash")
        self._index = pd.Index(commonest["hash"])
        self._rows = np.append(commonest["target"], -1)

    def commonest(self, parts: Array) -> Array:
        """Its row, or -1."""
        padded = np.pad(parts, ((0, 0), (0, MOST_PARTS - parts.shape[1])), constant_values=-1)
        return np.asarray(self._rows[self._index.get_indexer(_hashes(padded))])


def _hashes(parts: Array) -> Array:
    starts = np.arange(len(parts)) * MOST_PARTS
    return hash_spans(parts.astype(np.int32).ravel(), starts, np.full(len(parts), MOST_PARTS))


def find_sequences(
    evidence: CorpusFeatures, shortlist: csr_array, joints: Joints, terms: TermIndex
) -> pd.DataFrame:
    """Sorted by `source`: the `WORDS`, their `hash`, a weight for each of the `ROUTES` and in all,
    and the probabilities of the `order` and of the `weakest` part."""
    routes = (_source_route(evidence, shortlist), _pivot_route(evidence))
    tables = [
        table.assign(**{name: table["weight"] * (name == own) for name in ROUTES})
        for own, route in zip(ROUTES, routes, strict=True)
        for table in _sequences(route, shortlist, joints, terms)
    ]
    table = pd.concat(tables, ignore_index=True)
    table["hash"] = _hashes(table[WORDS].to_numpy())
    totals = dict.fromkeys(WORDS, "first") | dict.fromkeys((*ROUTES, "weight"), "sum")
    table = table.groupby(["source", "hash"]).agg(totals | {"order": "max", "weakest": "max"})
    return _best(table.reset_index())


def _best(table: pd.DataFrame) -> pd.DataFrame:
    table = table.iloc[np.lexsort((-table["weight"], table["source"]))]
    weights = table.groupby("source")["weight"]
    is_near = table["weight"] > _LEAST_SHARE * weights.transform("first")
    return table[is_near & (weights.cumcount() < _SEQUENCES)].reset_index(drop=True)


def _source_route(evidence: CorpusFeatures, shortlist: csr_array) -> _Route:
    entries, parts = evidence.source.entries, evidence.source.ordered_parts
    rows = np.flatnonzero(evidence.source.usable & (parts[:, 0] >= 0))
    sources, splits = [rows], [parts[rows]]
    # Two neighbours may be a term of their own, with a translation of its own.
    nested = TermIndex(
        np.where(evidence.source.usable[:, None], parts, -1), entries["frequency"].to_numpy()
    )
    long = rows[parts[rows, 2] >= 0]
    for place in range(MOST_PARTS - 1):
        inner = nested.commonest(parts[long, place : place + 2])
        own, ends = parts[long], np.full(len(long), -1)
        sources.append(long[inner >= 0])
        splits.append(
            np.column_stack([own[:, :place], inner, own[:, place + 2 :], ends])[inner >= 0]
        )
    rows, kinds = np.concatenate(sources), kinds_of(entries["pos"], entries["text"])
    return _Route(rows, np.concatenate(splits), np.ones(len(rows)), shortlist, kinds)


def _pivot_route(evidence: CorpusFeatures) -> _Route:
    pivots, target = evidence.pivots, evidence.target
    linked = keep_rows(evidence.source.vectors["whole_p_pivot"], evidence.source.usable)
    linked = strongest(
        keep(linked, (pivots.parts[linked.indices, 0] >= 0) & (linked.data > 0.1)), 2
    )
    # A word that is mostly part of a longer term is seldom a translation by itself.
    links = target.vectors["whole_p_word"] * target.vectors["whole_p_pivot"].power(0.3)
    is_free = (1 - 0.8 * target.traits["nested"].clip(max=1) ** 2) * target.usable
    p_word_given_pivot = with_values(links, links.data * per_value(links, is_free)).T.tocsr()
    kinds = kinds_of(pivots.tags.astype("str").reset_index(drop=True), pivots.names[:-1])
    return _Route(
        row_numbers(linked), pivots.parts[linked.indices], linked.data, p_word_given_pivot, kinds
    )


def _sequences(
    route: _Route, shortlist: csr_array, joints: Joints, terms: TermIndex
) -> Iterator[pd.DataFrame]:
    best, scores = _dense_best(route.translations, max(_TRANSLATIONS.values()))
    sizes, p_reversed = (route.parts >= 0).sum(axis=1), None
    for size, count in _TRANSLATIONS.items():
        choices = np.array(list(product(range(count), repeat=size)))
        splits = np.flatnonzero(sizes == size)
        for block in blocks(len(splits), _BLOCK_SPLITS):
            parts = route.parts[splits[block], :size]
            each = scores[parts[:, None], choices]
            weights = each.prod(axis=2)
            # The first choice of each part gives a split's best weight.
            rows, chosen = np.nonzero(weights > 3 * _LEAST_SHARE * weights[:, :1])
            parts, words = parts[rows], best[parts[rows], choices[chosen]]
            weights = weights[rows, chosen] * route.weights[splits[block][rows]]
            table = {
                "source": route.sources[splits[block][rows]],
                "weakest": each[rows, chosen].min(1),
            }
            heads = heads_of(words, joints)
            contexts = route.kinds[parts] * len(KINDS) + joints.kinds[heads]
            if p_reversed is None:
                found = (terms.commonest(words[:, ::step]) for step in (1, -1))
                seen = [(t >= 0) * values_at(shortlist, table["source"], t.clip(0)) for t in found]
                p_reversed = _reversal_rates(contexts, np.sqrt(weights) * np.array(seen))
            odds = sum(
                logit(p_reversed[contexts[:, a], contexts[:, b]])
                + joints.order_evidence(heads[:, b], heads[:, a])
                * (joints.kinds[heads[:, a]] != joints.kinds[heads[:, b]])
                for a, b in pairwise(range(size))
            ) / (size - 1)
            yield _best(
                pd.concat(
                    _ordered(table, words[:, ::step], weights, expit(-step * odds), joints)
                    for step in (1, -1)
                )
            )


def _ordered(
    table: dict[str, Array], words: Array, weights: Array, order: Array, joints: Joints
) -> pd.DataFrame:
    """A sequence weighs less if the target seldom has terms with such parts of speech."""
    heads = heads_of(words, joints)
    usual = joints.class_shares[joints.classes(heads[:, :-1], heads[:, 1:])].min(axis=1)
    is_distinct = (np.diff(np.sort(heads, axis=1)) > 0).all(axis=1)
    padded = np.pad(words, ((0, 0), (0, MOST_PARTS - words.shape[1])), constant_values=-1)
    weights = weights * order * np.minimum(usual * 20, 1) * is_distinct
    columns = {"order": order, "weight": weights, **dict(zip(WORDS, padded.T, strict=True))}
    return pd.DataFrame(table | columns)


def heads_of(words: Array, joints: Joints) -> Array:
    """A term of several words is joined as its head word would be."""
    parts, rows = joints.parts, np.arange(len(joints.parts))
    last = parts[rows, (parts >= 0).sum(axis=1) - 1]
    is_term = (parts[:, 0] >= 0) & (joints.entries["words"] > 1).to_numpy()
    heads = np.where(is_term, parts[:, 0] if joints.language.head == "first" else last, rows)
    return np.asarray(heads[words])


def _dense_best(matrix: csr_array, count: int) -> tuple[Array, Array]:
    """Each row's best columns in order, and their values. The values are filled up with 0."""
    top = strongest(matrix, count)
    rows = row_numbers(top)
    order = np.lexsort((-top.data, rows))
    columns, values = (np.zeros((top.shape[0], count), kind) for kind in (np.int32, np.float32))
    places = rows, np.arange(top.nnz) - top.indptr[rows]
    columns[places], values[places] = top.indices[order], top.data[order]
    return columns, values


def _reversal_rates(contexts: Array, evidence: Array) -> Array:
    """How often two parts swap places, by the kinds of each part and of its translation.

    `evidence` says how likely a term with the two words, in order and swapped, is to be right.
    """
    size = len(KINDS)
    cells = contexts[:, 0] * size**2 + contexts[:, 1]
    counts = np.array([np.bincount(cells, weights, size**4) for weights in evidence])
    counts, rates = counts.reshape(2, size, size, size, size), np.float64(0.5)
    for axes in ((1, 2, 3, 4), (2, 4), ()):
        kept, swapped = counts.sum(axis=axes, keepdims=True)
        rates = (swapped + 0.2 * rates) / (kept + swapped + 0.2)
    return np.asarray(np.clip(rates, 0.01, 0.99).reshape(size * size, size * size))
