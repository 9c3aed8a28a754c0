"""MUSE-supervised with mutual k-NN (Conneau et al. 2018; Lee, Wang and Lee, 2.1 and 4.2).

    W = argmin ‖XW - Y‖ over orthogonal W = UVᵀ, where USVᵀ = SVD(XᵀY)

X and Y hold the vectors of the seed's pairs. Refinement learns W again from those and the common
words that have become each other's nearest by CSLS. The column `mutual` holds the least k at which
two words are among each other's k nearest, or 0 if they are not.
"""

from scipy.sparse import csr_array

from pivotlex.extractors.embedding.settings import OrthogonalMethod, Procrustes
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.embeddings import list_dictionaries, load_spaces, ranked_entries
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.mapping import orthogonal_map
from pivotlex.vectors.spaces import Spaces


def extract(inputs: Inputs, settings: Procrustes) -> Lexicon:
    spaces = align(load_spaces(inputs, settings), inputs.seed_pairs(), settings)
    neighbours = spaces.neighbours(max(inputs.limits.top_k, *settings.mutual_neighbours))
    dictionaries = {f"{k}-NN": neighbours.mutual(k) for k in settings.mutual_neighbours}
    entries = ranked_entries(inputs, neighbours.scores, mutual=neighbours.mutual_ranks)
    return Lexicon(entries, {"dictionaries": list_dictionaries(inputs, dictionaries)})


def align(spaces: Spaces, pairs: csr_array, settings: OrthogonalMethod) -> Spaces:
    rotation = orthogonal_map(*spaces.anchors(pairs))
    common = spaces.among(slice(settings.refinement_words), slice(settings.refinement_words))
    for _ in range(settings.refinements):
        induced = common.mapped(rotation).neighbours(1).mutual(1)
        rotation = orthogonal_map(*spaces.anchors(pairs + induced))
    return spaces.mapped(rotation)
