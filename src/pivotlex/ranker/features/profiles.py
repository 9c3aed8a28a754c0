"""A profile: one language's entries as vectors over the pivots, in several views."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, diags_array

from pivotlex.alignment.unit_links import UnitLinks
from pivotlex.compiled import Array, ordered_map
from pivotlex.ranker.features import spelling
from pivotlex.ranker.features.parts import entry_parts, outer_parts, part_matrix
from pivotlex.ranker.features.pivots import Pivots
from pivotlex.ranker.features.traits import entry_traits
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.terms.words import CONTENT_TAGS
from pivotlex.vectors.neighbours import strongest_product
from pivotlex.vectors.sparse import (
    distributions,
    keep,
    keep_rows,
    row_best,
    strongest,
    unit_rows,
    with_values,
)

_NARROW, _WIDE = 30, 40  # pivots in a vector
# Added to a pivot's link count, so that a few stray links do not give a high probability.
_SMOOTHING = 0.3
# Bounds memory: a target takes kilobytes, and the number of terms grows with the corpus.
_MOST_TARGET_TERMS = 500_000

Views = dict[str, csr_array]


@dataclass(frozen=True)
class Profile:
    entries: pd.DataFrame
    usable: Array
    """Which entries may be the source, or the target, of a candidate pair."""
    vectors: Views
    """Each view is entries × pivots. `NAME` has rows of unit length, `NAME_p_pivot` is
    P(pivot | entry), and `NAME_p_word` is P(entry | pivot)."""
    traits: dict[str, Array]
    parts: csr_array
    """Entries × entries: a term's content words, and a word itself."""
    outer_parts: tuple[Array, Array]
    ordered_parts: Array
    """See `entry_parts`."""
    roots: csr_array
    spellings: dict[str, Array]


def build_profiles(inputs: Inputs, also: Array) -> tuple[Profile, Profile, Pivots]:
    """`also` are the rows of sources to translate however rare they are."""
    sides, direct = inputs.sides, inputs.direct_links
    links = list(ordered_map(inputs.pivot_links, sides, inputs.threads))
    pivots, targets = Pivots(inputs, links), inputs.target.entries
    usable = (
        # A pair that fills a whole short segment is usable however rare it is.
        inputs.frequent(inputs.source, terms=True) | (direct.lines.sum(axis=1) > 0),
        _usable_targets(targets) | (direct.lines.sum(axis=0) > 0),
    )

    usable[0][also] = True

    def profile(own: int) -> Profile:
        side, entries = sides[own], sides[own].entries
        is_word, is_single_token = (
            (entries["words"] == 1).to_numpy(),
            entries["is_single_token"].to_numpy(),
        )
        needed, frequency = usable[own] | is_word, entries["frequency"].clip(lower=1).to_numpy()
        spellings = spelling.spelled(entries["key"], side.language)
        outer = outer_parts(entries, side.language)
        roots = spelling.roots(entries["key"], is_single_token, side.language)

        views = _link_views(links[own], pivots, is_word, needed)
        views |= _context_views(inputs, side, pivots, needed)
        views |= _backoff_views(views, pivots, roots, outer, needed)
        views |= _term_views(views["whole_p_pivot"], pivots)
        views["spelled"] = spelling.lookalikes(
            {name: np.where(is_single_token, texts, "") for name, texts in spellings.items()},
            pivots.spellings,
        )

        pivot, pivot_share = row_best(views["whole_p_pivot"])
        of_pivot = spelling.spelled(pivots.names.iloc[pivot], pivots.language)
        spellings |= {f"pivot_{name}": texts for name, texts in of_pivot.items()}
        pivot_tags, other_links = (
            (views["sense_p_pivot"] @ pivots.to_tags).toarray(),
            pivots.linked[1 - own],
        )
        # Trained models store these names. A `known` pivot has links in the other language.
        traits = entry_traits(side) | {
            "linked": links[own].agreed.sum(axis=1) / frequency,
            "linked_whole": links[own].whole.sum(axis=1) / frequency,
            "linked_directly": direct.whole.sum(axis=1 - own),
            "pivot_share": pivot_share,
            "word_pivot_share": row_best(views["lemma_p_pivot"])[1],
            "pivot_terms": views["whole_p_pivot"] @ pivots.is_term.astype(float),
            "pivot_size": views["whole_p_pivot"] @ np.maximum((pivots.parts >= 0).sum(axis=1), 1),
            **{
                f"pivot_{name}": views["whole_p_pivot"] @ shares.to_numpy()
                for name, shares in pivots.positions.items()
            },
            "pivot_known": views["lemma_p_pivot"] @ np.log1p(other_links),
            "best_pivot_known": np.append(other_links, 0)[pivot],
            "letters": np.fromiter(map(len, spellings["letters"]), int, len(entries)),
            "last_half_frequency": np.where(outer[0] == outer[1], 0, frequency[outer[1]]),
            "like_pivot": spelling.likeness(spellings["sounds"], spellings["pivot_sounds"]),
            **{f"pivot_{tag}": pivot_tags[:, n] for n, tag in enumerate(CONTENT_TAGS)},
        }
        traits = {name: np.asarray(values, np.float32) for name, values in traits.items()}
        parts = (side.constituents + diags_array(is_word.astype(np.float32))).tocsr()
        ordered = entry_parts(entries, outer)
        return Profile(entries, usable[own], views, traits, parts, outer, ordered, roots, spellings)

    source, target = ordered_map(profile, (0, 1), inputs.threads)
    return source, target, pivots


def _usable_targets(entries: pd.DataFrame) -> Array:
    """All words, even those seen once, and the commonest terms that fit a pattern."""
    usable = np.array(entries["words"] == 1)
    terms = np.flatnonzero(~usable & (entries["pattern"] != "").to_numpy())
    commonest = np.argsort(-entries["frequency"].to_numpy()[terms], kind="stable")
    usable[terms[commonest[:_MOST_TARGET_TERMS]]] = True
    return usable


def _link_views(links: UnitLinks, pivots: Pivots, is_word: Array, needed: Array) -> Views:
    counts = {
        "sense": links.agreed,
        "lemma": links.agreed @ pivots.to_lemmas,
        "stem": links.agreed @ pivots.to_stems,
        "whole": links.whole @ pivots.to_lemmas,
    }
    views = {}
    for name, matrix in counts.items():
        # A term's links to words are its constituents' too, and must not count twice.
        totals = (matrix if name == "whole" else matrix[is_word]).sum(axis=0) + _SMOOTHING
        top = strongest(keep_rows(matrix, needed), _NARROW)
        views[name], views[f"{name}_p_pivot"] = _flattened(top), distributions(top)
        views[f"{name}_p_word"] = with_values(top, top.data / totals[top.indices])
    return views


def _term_views(p_pivot_given_entry: csr_array, pivots: Pivots) -> Views:
    """The words of the pivot terms, and the best pivot alone."""
    likely = strongest(p_pivot_given_entry, 4)
    parts = likely @ part_matrix(pivots.parts)
    words = keep(likely, pivots.parts[likely.indices, 0] < 0)
    best = strongest(likely, 1)
    return {
        "pivot_words": unit_rows(parts + words),
        "best_pivot": with_values(best, np.ones(best.nnz)),
    }


def _context_views(inputs: Inputs, side: Side, pivots: Pivots, needed: Array) -> Views:
    contexts = inputs.contexts_by(side, {"log-likelihood": _WIDE, "chi-square": _NARROW})
    likelihood, chi = (keep_rows(vectors, needed) for vectors in contexts)
    closest = distributions(strongest(likelihood, 12))
    return {
        "likelihood": unit_rows(likelihood),
        "chi": _flattened(chi),
        "topic": _flattened(strongest_product(closest, strongest(pivots.paraphrases, 8), _WIDE)),
    }


def _backoff_views(
    views: Views, pivots: Pivots, roots: csr_array, outer: tuple[Array, Array], needed: Array
) -> Views:
    """Back-off views for rare entries, from pivot paraphrases, shared roots and outer parts."""
    p_pivot_given_word = views["lemma_p_pivot"]
    wide = _flattened(
        strongest_product(strongest(p_pivot_given_word, 8), pivots.paraphrases, _WIDE)
    )
    root_meanings = strongest_product(distributions(roots.T.tocsr()), p_pivot_given_word, 10)
    of_roots = _flattened(strongest_product(roots, root_meanings, _NARROW))
    meaning = unit_rows(strongest(views["lemma"] + wide, 20))
    of_parts = keep_rows(meaning[outer[0]] + meaning[outer[1]], needed)
    composed = unit_rows(strongest(0.7 * meaning + of_parts + 0.5 * of_roots, _WIDE))
    return {"wide": wide, "roots": of_roots, "meaning": meaning, "composed": composed}


def _flattened(counts: csr_array) -> csr_array:
    """Unit rows of square roots, so that one frequent pivot does not dominate."""
    return unit_rows(with_values(counts, np.sqrt(counts.data)))
