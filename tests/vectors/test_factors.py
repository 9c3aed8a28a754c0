import numpy as np
from scipy.sparse import csr_array

from pivotlex.vectors.dense import unit_length
from pivotlex.vectors.factors import canonical_maps, factorise


def test_factors_agree_with_an_exact_svd():
    random = np.random.default_rng(0)
    matrix = (random.random((60, 5)) @ random.random((5, 60))).astype(np.float32)
    factors = factorise(csr_array(matrix), np.arange(60), 5)
    u, s, _ = np.linalg.svd(matrix)
    assert np.allclose(factors @ factors.T, u * s @ u.T, atol=1e-2)


def test_canonical_maps_find_the_signal_under_a_rotation_and_noise():
    random = np.random.default_rng(0)
    signal = random.normal(size=(600, 12))
    left, right = (np.hstack([signal, random.normal(size=(600, n))]) for n in (12, 20))
    right = right @ np.linalg.qr(random.normal(size=(32, 32)))[0]
    into_left, into_right = canonical_maps(left[:500], right[:500], 12)
    cosines = unit_length(left[500:] @ into_left) @ unit_length(right[500:] @ into_right).T
    assert (cosines.argmax(axis=1) == np.arange(100)).all()
