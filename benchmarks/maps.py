"""Times the training of a map beside MiniSom, on the same updates, and compares their weights.

python benchmarks/maps.py
"""

import argparse
import time

import numpy as np
from minisom import MiniSom
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from pivotlex.extractors.comparable.settings import Som
from pivotlex.vectors.maps import UNTAUGHT, Map, gaussian, grid
from pivotlex.vectors.sparse import strongest, unit_rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=500)
    updates, som, random = parser.parse_args().updates, Som(), np.random.default_rng(0)
    values = csr_array(random.random((updates, som.words), np.float32))
    vectors, taught = unit_rows(strongest(values, som.synonyms + 1)), np.full(updates, UNTAUGHT)
    start = Map.at_random(som.units, som.words, random)
    rates = som.learning_rate * gaussian(som.neighbourhood, som.sigma)

    start.trained(vectors, taught, rates, 1, random)  # compiles
    began = time.process_time()
    ours = start.trained(vectors, taught, rates, 1, np.random.default_rng(1))
    our_seconds = time.process_time() - began

    peer = MiniSom(*grid(som.units), som.words, som.sigma, som.learning_rate)
    weights = peer.get_weights()
    weights[:] = start.weights.T.reshape(weights.shape)
    inputs = vectors.toarray()[np.random.default_rng(1).permutation(updates)]
    began = time.process_time()
    for vector in inputs:
        peer.update(vector, peer.winner(vector), 0, 1)  # at time 0, its rates have not decayed
    peer_seconds = time.process_time() - began

    difference = np.abs(peer.get_weights().reshape(som.units, -1).T - ours.weights).max()
    print(f"{updates} updates of {som.units} units × {som.words} dimensions")
    print(f"pivotlex {our_seconds:.4f} CPU-s, MiniSom {peer_seconds:.1f}")
    print(f"{peer_seconds / our_seconds:.0f}× as fast; weights differ by at most {difference:.0e}")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
