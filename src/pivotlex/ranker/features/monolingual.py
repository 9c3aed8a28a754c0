"""The vectors of one language's entries, learned from its comparable text."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.ranker.features import spelling
from pivotlex.ranker.features.traits import entry_traits
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.vectors.dense import unit_length
from pivotlex.vectors.factors import factorise, smoothed_pmi
from pivotlex.vectors.mapping import normalised
from pivotlex.vectors.sparse import distributions, grouping, keep_rows, strongest
from pivotlex.vectors.windows import count_windows

_REACHES = {"near": 3, "far": 10}
_DIMENSIONS, _CONTEXT_SIZE = 250, 300


@dataclass(frozen=True)
class MonolingualVectors:
    words: Array
    """The entries that have vectors of their own, the commonest first."""
    terms: Array
    """The entries whose vector is the sum of their words' vectors."""
    parts: csr_array
    """Entries × `words`: a term's content words, and a word itself."""
    dense: dict[str, Array]
    """A vector for each of `words`."""
    contexts: csr_array
    roots: csr_array
    traits: dict[str, Array]
    spellings: dict[str, Array]


def monolingual_vectors(inputs: Inputs, side: Side) -> MonolingualVectors:
    entries, is_listed = side.entries, inputs.frequent(side, terms=True)
    is_single_token, size = entries["is_single_token"].to_numpy(), len(entries)
    commonest = np.argsort(-entries["frequency"].to_numpy(), kind="stable")
    words = commonest[(is_single_token & is_listed)[commonest]]
    text = side.sentences("text_units", is_single_token)
    roots = spelling.roots(entries["key"], is_single_token & is_listed, side.language)

    counted = {name: smoothed_pmi(count_windows(text, size, n)) for name, n in _REACHES.items()}
    dense = {name: factorise(pmi, words, _DIMENSIONS)[words] for name, pmi in counted.items()}
    rows, vectors = side.embedding()
    dense["embedded"] = grouping(rows, size).T.tocsr()[words] @ vectors
    dense = {name: normalised(vectors) for name, vectors in dense.items()}
    # For rare words: a mean vector of the words with the same roots, weighted by log frequency.
    trust = np.log1p(entries["frequency"].to_numpy()[words])
    root_weights = distributions((roots[words].T * trust).tocsr())
    dense["rooted"] = unit_length(roots[words] @ (root_weights @ dense["far"]))

    own = grouping(words, size).T.tocsr()
    parts = own + keep_rows(side.constituents, is_listed & ~is_single_token) @ own
    return MonolingualVectors(
        words=words,
        terms=np.flatnonzero(~is_single_token & (parts.sum(axis=1) > 0)),
        parts=parts,
        dense=dense,
        contexts=strongest(counted["far"], _CONTEXT_SIZE),
        roots=roots,
        traits=entry_traits(side),
        spellings=spelling.spelled(entries["key"].where(is_listed, ""), side.language),
    )
