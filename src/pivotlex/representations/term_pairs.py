"""The terms and candidate pairs that Kernel-XGBoost and its baselines score (Yu and Zhang 2022).

A source and a target term are a candidate pair if they occur in one sentence pair (section 4.3).
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, vstack

from pivotlex.compiled import Array, blocks, ordered_map
from pivotlex.errors import InputError
from pivotlex.lexicon.table import Lexicon
from pivotlex.progress import progress
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.representations.shared_settings import KernelPooling, TermAlignment
from pivotlex.representations.term_vectors import term_vectors
from pivotlex.vectors.dense import pair_cosines
from pivotlex.vectors.overlap import Overlap
from pivotlex.vectors.pooling import TermVectors, pool_kernels
from pivotlex.vectors.sparse import (
    keep,
    keep_rows,
    per_value,
    row_numbers,
    strongest,
    values_at,
    with_values,
)

# A function of pairs, given as the rows of their sources and of their targets.
OfPairs = Callable[[Array, Array], Array]
_BLOCK_SOURCES = 500
_MOST_DRAWS = 6


@dataclass(frozen=True)
class TermSide:
    """One language's entries, of which those that are `kept` count as terms."""

    entries: pd.DataFrame
    """With `termhood`, `consensus`, `frequent` and `kept`."""
    vectors: TermVectors


@dataclass(frozen=True)
class TermPairs:
    inputs: Inputs
    source: TermSide
    target: TermSide
    overlap: Overlap
    """Its cells are the candidate pairs."""

    def pooled(self, rows: Array, columns: Array, settings: KernelPooling) -> tuple[Array, Array]:
        ends = self.source.vectors, self.target.vectors
        return pool_kernels(*ends, rows, columns, np.array(settings.means), settings.width)

    def cosines(self, rows: Array, columns: Array) -> Array:
        return pair_cosines(self.source.vectors.means, self.target.vectors.means, rows, columns)

    def examples(self, features: OfPairs, negatives: int) -> Array:
        """Seed pairs × (1 + `negatives`) × features: the pair itself, and then wrong ones.

        Those are drawn from the source's other candidates.
        """
        seed, candidates = self.inputs.seed_pairs(), self.overlap.dice.sign()
        right = seed * candidates
        wrong = keep(candidates, values_at(seed, *candidates.nonzero()) == 0)
        sources, targets = keep_rows(right, np.diff(wrong.indptr) > 0).nonzero()
        if not len(sources):
            raise InputError(
                "there is nothing to learn from: no pair of the seed is a candidate with a rival, "
                "in a sentence pair of the corpus. Give a larger seed, or use term-cosine"
            )
        # A seed has few terms. They are oversampled, or the model would always prefer words.
        is_term = self.target.entries["words"].to_numpy()[targets] > 1
        draws = np.clip((~is_term).sum() // max(is_term.sum(), 1), 1, _MOST_DRAWS)
        sources, targets = (
            np.repeat(end, np.where(is_term, draws, 1)) for end in (sources, targets)
        )
        random, groups = np.random.default_rng(0), []
        for source, target in zip(sources, targets, strict=True):
            others = wrong.indices[wrong.indptr[source] : wrong.indptr[source + 1]]
            groups.append([target, *random.choice(others, negatives, len(others) < negatives)])
        rows, columns = np.repeat(sources, 1 + negatives), np.array(groups, np.int32).ravel()
        return features(rows, columns).reshape(len(sources), 1 + negatives, -1)

    def lexicon(self, score: OfPairs) -> Lexicon:
        def best_of(block: slice) -> csr_array:
            pairs = self.overlap.dice[block]
            rows = per_value(pairs, np.arange(block.start, block.stop))
            scored = with_values(pairs, score(rows, pairs.indices)) if pairs.nnz else pairs
            return strongest(scored, self.inputs.limits.top_k)

        parts = blocks(self.overlap.dice.shape[0], _BLOCK_SOURCES)
        scored = progress(ordered_map(best_of, parts, self.inputs.threads), "Ranking", len(parts))
        scores = vstack(list(scored), format="csr")
        entries = self.inputs.lexicon(scores).entries
        rows = row_numbers(scores)
        ends = {"source": (self.source, rows), "target": (self.target, scores.indices)}
        for column in ("pos", "termhood", "consensus"):
            for name, (terms, places) in ends.items():
                entries[f"{name}_{column}"] = terms.entries[column].array[places[entries.index]]
        listed = pd.concat(
            terms.entries.query("frequent")[["words", "termhood", "consensus"]].assign(side=name)
            for name, (terms, _) in ends.items()
        )
        return Lexicon(entries, {"terms": listed.reset_index(drop=True)})


def find_pairs(inputs: Inputs, settings: TermAlignment) -> TermPairs:
    source, target = (
        TermSide(_with_termhood(inputs, side, settings), vectors)
        for side, vectors in zip(inputs.sides, term_vectors(inputs), strict=True)
    )
    lines = [
        side.sentences("parallel_units", terms.entries["kept"].to_numpy())
        for side, terms in zip(inputs.sides, (source, target), strict=True)
    ]
    shape = len(source.entries), len(target.entries)

    def likeliest(dice: csr_array, shared: csr_array) -> csr_array:
        if not (most := settings.candidates):
            return dice
        # Dice's coefficient alone would miss a rare source's common translation.
        commonest = strongest(with_values(dice, shared.data + dice.data / 2), most)
        return strongest(dice, most).maximum(dice * commonest.sign())

    return TermPairs(inputs, source, target, Overlap.count(lines, shape, likeliest, inputs.threads))


def _with_termhood(inputs: Inputs, side: Side, settings: TermAlignment) -> pd.DataFrame:
    termhood = pd.read_parquet(side.files["termhood"]).drop(columns="key")
    # The user's vectors bring words that the corpus lacks.
    frequent = kept = inputs.frequent(side, terms=True) & (side.entries["frequency"] > 0)
    for name, least in (("termhood", settings.min_termhood), ("consensus", settings.min_consensus)):
        if least is not None and not (kept := kept & (termhood[name] > least)).any():
            is_known = termhood[name].notna().any()
            remedy = f"lower `min_{name}`" if is_known else "give --background to measure it"
            raise InputError(f"one language has no term with a {name} above {least:g}: {remedy}")
    return side.entries.join(termhood).assign(frequent=frequent, kept=kept)
