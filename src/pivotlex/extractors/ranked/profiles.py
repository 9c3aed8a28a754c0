"""A profile: one language's entries as vectors over the pivots, in several views."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, diags_array

from pivotlex.alignment.unit_links import UnitLinks
from pivotlex.compiled import Array, ordered_map
from pivotlex.extractors.inputs import Inputs, Side
from pivotlex.extractors.ranked.spelling import consonants, halves, likeness, lookalikes, romanise, roots
from pivotlex.terms.words import CONTENT_TAGS
from pivotlex.vectors.sparse import (
    distributions,
    grouping,
    per_value,
    row_best,
    strongest,
    unit_rows,
    with_values,
)

_LINKS, _CONTEXT, _WIDE = 30, 40, 50  # pivots in a vector
_STEM_LETTERS = 5
# Keeps a pivot with a few stray links from passing for a sure translation.
_SMOOTHING = 0.3


@dataclass(frozen=True)
class Profile:
    entries: pd.DataFrame
    listed: Array
    """Which entries may be in the lexicon."""
    vectors: dict[str, csr_array]
    """Entries × pivots. `NAME` is of unit length; `NAME_given` is P(pivot | entry), and
    `NAME_chosen` P(entry | pivot)."""
    traits: dict[str, Array]
    """What is known of each entry alone."""
    parts: csr_array
    """Entries × entries: a term's content words, and a word itself."""
    halves: tuple[Array, Array]
    roots: csr_array
    spellings: dict[str, Array]


def build_profiles(inputs: Inputs) -> tuple[Profile, Profile]:
    sides, pivots = (inputs.source, inputs.target), inputs.pivots
    lemma_numbers = inputs.pivot_lemmas.get_indexer(
        pd.MultiIndex.from_frame(pivots[["language", "key"]])
    )
    to_lemmas = grouping(lemma_numbers, len(inputs.pivot_lemmas))
    stem_numbers, stems = pd.factorize(pivots["language"] + pivots["key"].str[:_STEM_LETTERS])
    to_stems = grouping(stem_numbers, len(stems))
    pivot_names = pd.Series([*inputs.pivot_lemmas.get_level_values("key"), ""], dtype="str")

    links = list(ordered_map(inputs.pivot_links, sides, inputs.threads))
    words = [(side.entries["words"] == 1).to_numpy() for side in sides]
    word_links = [own.agreed[solid] @ to_lemmas for own, solid in zip(links, words, strict=True)]
    same_stem = distributions(to_lemmas.T.tocsr() @ to_stems)
    paraphrases = _paraphrases(word_links, same_stem)
    is_term = np.asarray(to_lemmas.T @ (pivots["words"] > 1).to_numpy(float) > 0)
    pivot_words = romanise(pivot_names.iloc[:-1].mask(is_term, ""))
    direct = inputs.direct_links
    directs = (direct, UnitLinks(*(matrix.T.tocsr() for matrix in direct)))

    def profile(own: int) -> Profile:
        side, agreed, is_word = sides[own], links[own].agreed, words[own]
        counts = {
            "sense": agreed,
            "lemma": agreed @ to_lemmas,
            "stem": agreed @ to_stems,
            "whole": links[own].whole @ to_lemmas,
        }
        vectors = {}
        for name, matrix in counts.items():
            # A term's links to words are its constituents' too, and must not count twice.
            totals = (matrix if name == "whole" else matrix[is_word]).sum(axis=0) + _SMOOTHING
            top = strongest(matrix, _LINKS)
            vectors[name] = _root_vectors(top)
            vectors[f"{name}_given"] = distributions(top)
            vectors[f"{name}_chosen"] = with_values(top, top.data / totals[top.indices])
        given = vectors["lemma_given"]
        parts = side.constituents + diags_array(is_word.astype(np.float32))
        shared_roots = roots(side.entries["key"], side.entries["solid"].to_numpy())
        root_meanings = strongest(distributions(shared_roots.T.tocsr()) @ given, 10)
        romanised = romanise(side.entries["key"])
        likelihood = inputs.contexts(side, "log-likelihood", _CONTEXT)
        vectors |= {
            "likelihood": unit_rows(likelihood),
            "topic": _root_vectors(strongest(distributions(likelihood) @ paraphrases, _WIDE)),
            "spelled": lookalikes(np.where(side.entries["solid"], romanised, ""), pivot_words, 1),
            "chi": _root_vectors(inputs.contexts(side, "chi-square", _CONTEXT)),
            "wide": _root_vectors(strongest(strongest(given, 8) @ paraphrases, _WIDE)),
            "roots": _root_vectors(strongest(shared_roots @ root_meanings, _LINKS)),
        }
        first, last = halves(side.entries)
        meaning = vectors["meaning"] = unit_rows(strongest(vectors["lemma"] + vectors["wide"], 20))
        composed = 0.7 * meaning + meaning[first] + meaning[last] + 0.5 * vectors["roots"]
        vectors["composed"] = unit_rows(strongest(composed, _CONTEXT))
        pivot, pivot_share = row_best(vectors["whole_given"])
        other_mass = word_links[1 - own].sum(axis=0) + (links[1 - own].whole @ to_lemmas).sum(
            axis=0
        )
        tags = grouping(pd.Index(CONTENT_TAGS).get_indexer(pivots["pos"]), len(CONTENT_TAGS))
        pivot_tags = (vectors["sense_given"] @ tags).toarray()
        frequency = side.entries["frequency"].to_numpy()
        traits = _own_traits(side) | {
            "linked": agreed.sum(axis=1) / frequency,
            "linked_whole": counts["whole"].sum(axis=1) / frequency,
            "linked_directly": directs[own].whole.sum(axis=1),
            "alone_in_line": links[own].lines.sum(axis=1),
            "pivot_share": pivot_share,
            "word_pivot_share": row_best(given)[1],
            "pivot_terms": vectors["whole_given"] @ is_term,
            "pivot_known": given @ np.log1p(other_mass),
            "best_pivot_known": np.append(other_mass, 0)[pivot],
            **{f"pivot_{tag}": pivot_tags[:, n] for n, tag in enumerate(CONTENT_TAGS)},
        }
        used, places = np.unique(pivot, return_inverse=True)
        pivot_letters = romanise(pivot_names.iloc[used])
        spellings = {
            "letters": romanised,
            "sounds": consonants(romanised),
            "pivot_letters": pivot_letters[places],
            "pivot_sounds": consonants(pivot_letters)[places],
        }
        traits["letters"] = np.fromiter(map(len, romanised), int, len(romanised))
        traits["last_half_frequency"] = np.where(first == last, 0, frequency[last])
        traits["like_pivot"] = likeness(spellings["sounds"], spellings["pivot_sounds"])
        # Two translations of one short segment are an entry, however rare.
        listed = inputs.frequent(side, terms=True) | (directs[own].lines.sum(axis=1) > 0)
        traits = {name: np.asarray(values, np.float32) for name, values in traits.items()}
        return Profile(
            side.entries, listed, vectors, traits, parts.tocsr(), (first, last), shared_roots, spellings
        )

    source, target = ordered_map(profile, (0, 1), inputs.threads)
    return source, target


def _root_vectors(counts: csr_array) -> csr_array:
    """Square roots keep one frequent pivot from drowning out the rest."""
    return unit_rows(with_values(counts, np.sqrt(counts.data)))


def _paraphrases(word_links: list[csr_array], stems: csr_array) -> csr_array:
    """Pivots × pivots: where a trip into either language, or to the stem, and back again ends."""
    trips = [
        strongest(distributions(links.T.tocsr(), 1), 10) @ strongest(distributions(links, 1), 10)
        for links in word_links
    ]
    linked = sum(links.sum(axis=0) for links in word_links)
    of_stem = distributions(with_values(stems, np.sqrt(per_value(stems, linked))).T.tocsr())
    return distributions(strongest(trips[0] + trips[1] + 0.4 * stems @ strongest(of_stem, 5), 20))


def _own_traits(side: Side) -> dict[str, Array]:
    entries = side.entries
    frequency, text = entries["frequency"], entries["text"]
    total = frequency[entries["words"] == 1].sum()
    traits = {
        "frequency": frequency,
        "rate": np.log(frequency / total),
        "nested": entries["nested"] / frequency,
        "content_words": side.constituents.sum(axis=1),
        "capital": text.str.contains(r"^\p{Lu}"),
        "digits": text.str.contains(r"\pN"),
        "usual_script": _has_usual_script(text),
        **{
            name: entries[name]
            for name in (*CONTENT_TAGS, "derived", "words", "solid", "label", "pmi")
        },
        "pattern_share": entries.groupby("pattern")["pattern"].transform("size")
        / max((entries["words"] > 1).sum(), 1)
        * (entries["words"] > 1),
    }
    return {name: np.asarray(values) for name, values in traits.items()}


def _has_usual_script(text: pd.Series) -> pd.Series:
    """Tells Latin names in Korean text, say, from Korean words."""
    is_latin = text.str.contains(r"\p{Latin}")
    return is_latin == (is_latin.mean() > 0.5)
