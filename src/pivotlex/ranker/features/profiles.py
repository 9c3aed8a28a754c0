"""A profile: one language's entries as vectors over the pivots, in several views."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, diags_array

from pivotlex.alignment.unit_links import UnitLinks
from pivotlex.compiled import Array, ordered_map
from pivotlex.ranker.features import spelling
from pivotlex.ranker.features.pivots import Pivots
from pivotlex.ranker.features.traits import entry_traits
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.terms.words import CONTENT_TAGS
from pivotlex.vectors.neighbours import strongest_product
from pivotlex.vectors.sparse import (
    distributions,
    keep_rows,
    row_best,
    strongest,
    unit_rows,
    with_values,
)

_NARROW, _WIDE = 30, 40  # pivots in a vector
# Keeps a pivot with a few stray links from passing for a sure translation.
_SMOOTHING = 0.3
# A target costs some kilobytes, and terms grow almost as fast as the corpus does.
_MOST_TARGET_TERMS = 500_000

Views = dict[str, csr_array]


@dataclass(frozen=True)
class Profile:
    entries: pd.DataFrame
    usable: Array
    """Which entries may stand on this side of a pair."""
    vectors: Views
    """Entries × pivots. `NAME` is of unit length; `NAME_given` is P(pivot | entry), and
    `NAME_chosen` P(entry | pivot)."""
    traits: dict[str, Array]
    parts: csr_array
    """Entries × entries: a term's content words, and a word itself."""
    halves: tuple[Array, Array]
    roots: csr_array
    spellings: dict[str, Array]


def build_profiles(inputs: Inputs) -> tuple[Profile, Profile]:
    sides, direct = inputs.sides, inputs.direct_links
    links = list(ordered_map(inputs.pivot_links, sides, inputs.threads))
    pivots, targets = Pivots(inputs, links), inputs.target.entries
    usable = (
        # Two translations of one short segment are an entry, however rare.
        inputs.frequent(inputs.source, terms=True) | (direct.lines.sum(axis=1) > 0),
        _usable_targets(targets) | (direct.lines.sum(axis=0) > 0),
    )

    def profile(own: int) -> Profile:
        side, entries = sides[own], sides[own].entries
        is_word, solid = (entries["words"] == 1).to_numpy(), entries["solid"].to_numpy()
        needed, frequency = usable[own] | is_word, entries["frequency"].to_numpy()
        romanised, halves = spelling.romanise(entries["key"]), spelling.halves(entries)
        roots = spelling.roots(entries["key"], solid)

        views = _link_views(links[own], pivots, is_word, needed)
        views |= _context_views(inputs, side, pivots, needed)
        views |= _guessed_views(views, pivots, roots, halves, needed)
        views["spelled"] = spelling.lookalikes(
            np.where(solid, romanised, ""), pivots.romanised_words
        )

        pivot, pivot_share = row_best(views["whole_given"])
        spellings = _spellings(romanised, pivots, pivot)
        pivot_tags, known = (
            (views["sense_given"] @ pivots.to_tags).toarray(),
            pivots.linked[1 - own],
        )
        traits = entry_traits(side) | {
            "linked": links[own].agreed.sum(axis=1) / frequency,
            "linked_whole": links[own].whole.sum(axis=1) / frequency,
            "linked_directly": direct.whole.sum(axis=1 - own),
            "pivot_share": pivot_share,
            "word_pivot_share": row_best(views["lemma_given"])[1],
            "pivot_terms": views["whole_given"] @ pivots.is_term.astype(float),
            "pivot_known": views["lemma_given"] @ np.log1p(known),
            "best_pivot_known": np.append(known, 0)[pivot],
            "letters": np.fromiter(map(len, romanised), int, len(romanised)),
            "last_half_frequency": np.where(halves[0] == halves[1], 0, frequency[halves[1]]),
            "like_pivot": spelling.likeness(spellings["sounds"], spellings["pivot_sounds"]),
            **{f"pivot_{tag}": pivot_tags[:, n] for n, tag in enumerate(CONTENT_TAGS)},
        }
        traits = {name: np.asarray(values, np.float32) for name, values in traits.items()}
        parts = (side.constituents + diags_array(is_word.astype(np.float32))).tocsr()
        return Profile(entries, usable[own], views, traits, parts, halves, roots, spellings)

    source, target = ordered_map(profile, (0, 1), inputs.threads)
    return source, target


def _usable_targets(entries: pd.DataFrame) -> Array:
    """What is seen once may still be the best translation, unless it fits no pattern."""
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
        views[name], views[f"{name}_given"] = _flattened(top), distributions(top)
        views[f"{name}_chosen"] = with_values(top, top.data / totals[top.indices])
    return views


def _context_views(inputs: Inputs, side: Side, pivots: Pivots, needed: Array) -> Views:
    contexts = inputs.contexts_by(side, {"log-likelihood": _WIDE, "chi-square": _NARROW})
    likelihood, chi = (keep_rows(vectors, needed) for vectors in contexts)
    closest = distributions(strongest(likelihood, 12))
    return {
        "likelihood": unit_rows(likelihood),
        "chi": _flattened(chi),
        "topic": _flattened(strongest_product(closest, strongest(pivots.paraphrases, 8), _WIDE)),
    }


def _guessed_views(
    views: Views, pivots: Pivots, roots: csr_array, halves: tuple[Array, Array], needed: Array
) -> Views:
    """For rare entries: what their pivots' paraphrases, their roots and their halves mean."""
    given = views["lemma_given"]
    wide = _flattened(strongest_product(strongest(given, 8), pivots.paraphrases, _WIDE))
    root_meanings = strongest_product(distributions(roots.T.tocsr()), given, 10)
    of_roots = _flattened(strongest_product(roots, root_meanings, _NARROW))
    meaning = unit_rows(strongest(views["lemma"] + wide, 20))
    of_halves = keep_rows(meaning[halves[0]] + meaning[halves[1]], needed)
    composed = unit_rows(strongest(0.7 * meaning + of_halves + 0.5 * of_roots, _WIDE))
    return {"wide": wide, "roots": of_roots, "meaning": meaning, "composed": composed}


def _spellings(romanised: Array, pivots: Pivots, best_pivot: Array) -> dict[str, Array]:
    used, places = np.unique(best_pivot, return_inverse=True)
    pivot_letters = spelling.romanise(pivots.names.iloc[used])
    return {
        "letters": romanised,
        "sounds": spelling.consonants(romanised),
        "pivot_letters": pivot_letters[places],
        "pivot_sounds": spelling.consonants(pivot_letters)[places],
    }


def _flattened(counts: csr_array) -> csr_array:
    """Square roots keep one frequent pivot from drowning out the rest."""
    return unit_rows(with_values(counts, np.sqrt(counts.data)))
