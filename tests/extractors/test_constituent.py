import numpy as np
from scipy.sparse import csr_array

from pivotlex.extractors.pivot.constituent import blend
from pivotlex.vectors.neighbours import nearest
from pivotlex.vectors.sparse import unit_rows


def test_constituents_rescue_a_term_with_a_poor_context():
    """The case that the thesis argues from. Pivots: civil, aviation, war, a chance companion."""
    source = csr_array(np.array([[1, 1, 0, 0]], np.float32))
    targets = {
        "civil": [1, 0, 2, 0],
        "aviation": [0, 1, 0, 1],
        "guerre": [0, 0, 1, 0],
        "aviation civile": [1, 1, 0, 2],
        "guerre civile": [2, 1, 2.5, 0],
    }
    vectors = unit_rows(csr_array(np.array(list(targets.values()), np.float32)))
    constituents = np.zeros((5, 5), np.float32)
    constituents[3, [0, 1]] = constituents[4, [0, 2]] = 1

    def best(alpha, beta):
        blended = blend(vectors, csr_array(constituents), alpha, beta)
        return list(targets)[nearest(source, blended, 1, "dot", 1).indices[0]]

    assert (best(1, 0), best(0.6, 0.4)) == ("guerre civile", "aviation civile")
