"""The SOM-based approach, SA (Seo 2015, chapter 5).

A word's synonym vector holds its cosines with the words whose contexts are most like its own.
These train a source map without supervision. On the target map, each translation in the seed is
assigned its source's winner (best-matching unit), so that a unit means the same on both. Words are
then compared by the cosine of their SOM vectors: their dot products with every unit's weights.
"""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.extractors.comparable.settings import Som
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs
from pivotlex.representations.windows import ComparableTexts, WindowContexts
from pivotlex.vectors.csls import nearest_dense
from pivotlex.vectors.dense import unit_length
from pivotlex.vectors.maps import UNTAUGHT, Map, gaussian, grid
from pivotlex.vectors.neighbours import nearest
from pivotlex.vectors.sparse import from_cells, keep, strongest, unit_rows


def synonym_vectors(words: WindowContexts, settings: Som, threads: int) -> tuple[csr_array, Array]:
    """Words × the commonest words, each of which is its own synonym; and the rows of those."""
    common = np.sort(np.argsort(-words.frequency, kind="stable")[: settings.words])
    contexts = strongest(words.contexts[:, common], settings.context_size)
    cosines = nearest(contexts, contexts[common], settings.synonyms + 1, "cosine", threads)
    return unit_rows(keep(cosines, cosines.data >= settings.threshold)), common


def train(vectors: csr_array, taught: Array, settings: Som) -> Map:
    random = np.random.default_rng(settings.random_seed)
    rates = settings.learning_rate * gaussian(settings.neighbourhood, settings.sigma)
    untrained = Map.at_random(settings.units, vectors.shape[1], random)
    return untrained.trained(vectors, taught, rates, settings.epochs, random)


def extract(inputs: Inputs, settings: Som) -> Lexicon:
    texts = ComparableTexts.read(inputs, settings)
    seed_sources, seed_targets = texts.seed().nonzero()
    (source, common_sources), (target, common_targets) = (
        synonym_vectors(words, settings, inputs.threads) for words in (texts.source, texts.target)
    )
    source_map = train(source[common_sources], np.full(len(common_sources), UNTAUGHT), settings)

    shown, taught = seed_targets, source_map.winners(source[seed_sources])
    if settings.untaught_targets:
        others = np.setdiff1d(common_targets, seed_targets)
        shown, taught = np.append(shown, others), np.append(taught, np.full(len(others), UNTAUGHT))
    target_map = train(target[shown], taught, settings)

    scores = _cosines(source_map.project(source), target_map.project(target), inputs)
    return texts.lexicon(
        scores,
        source_map=_places(source_map, source, texts.source, common_sources),
        target_map=_places(target_map, target, texts.target, common_targets),
        grid=pd.DataFrame([grid(settings.units)], columns=["rows", "columns"]),
        pairs=pd.DataFrame({"source": seed_sources, "target": seed_targets}),
    )


def _cosines(sources: Array, targets: Array, inputs: Inputs) -> csr_array:
    best, cosines = nearest_dense(
        unit_length(sources), unit_length(targets), inputs.limits.top_k, inputs.threads
    )
    found = cosines > 0
    return from_cells(found.nonzero()[0], best[found], cosines[found], (len(sources), len(targets)))


def _places(trained: Map, vectors: csr_array, words: WindowContexts, rows: Array) -> pd.DataFrame:
    """For drawing: where the words of some rows fall on their map, indexed by those rows."""
    row, column = np.divmod(trained.winners(vectors[rows]), trained.columns)
    shown = words.entries[["text", "frequency"]].iloc[rows].set_axis(rows)
    return shown.assign(row=row, column=column)
