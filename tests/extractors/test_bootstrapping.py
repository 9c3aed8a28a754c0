"""The mapping methods on given vectors: one space is a noisy rotation of the other."""

import numpy as np
import pytest
from handmade import units
from planning import run_method
from planted import PHRASE, SOURCE, TARGET, accuracy, answers, sentences, words
from scipy.sparse import csr_array

from pivotlex.alignment.unit_links import UnitLinks
from pivotlex.errors import InputError
from pivotlex.representations.inputs import Inputs
from pivotlex.settings.corpora import VectorSource
from pivotlex.settings.languages import language
from pivotlex.settings.stages import Entries
from pivotlex.terms.units import read_units
from pivotlex.terms.vocabulary import merge_units
from pivotlex.vectors.pretrained import save_pretrained_vectors

PAIRS = list(answers().items())
LINES = [line for line in sentences(0, 800) if PHRASE[0] not in line]


def rotated(noise, dimensions=16):
    rng = np.random.default_rng(0)
    source = rng.normal(size=(len(PAIRS), 16))
    rotation = np.linalg.qr(rng.normal(size=(dimensions, 16)))[0].T
    return source, (source + noise * rng.normal(size=source.shape)) @ rotation


def prepare(folder, spaces, seed, lines=LINES):
    """Each space serves as the language's own and as its part of the joint one."""
    files = {"parallel_links": [folder]}
    for end, code, vectors in zip(("source", "target"), (SOURCE, TARGET), spaces, strict=True):
        own, listed, lexicon = folder / code, folder / f"{code}-vectors", words(code)
        own.mkdir(parents=True)
        units([" ".join(lexicon[c] for c in line) for line in lines], code, enabled=False).save(own)
        rows = (" ".join(map(str, [lexicon[n], *vector])) for n, vector in enumerate(vectors))
        (folder / "words.vec").write_text("\n".join(rows))
        save_pretrained_vectors(VectorSource(path=folder / "words.vec", language=code), 999, listed)
        merge_units([read_units(own), read_units(listed)], language(code)).to_parquet(own / "all")
        files |= {f"{end}_vocabulary": own / "all", f"{end}_parallel_units": [own]}
        files |= {f"{end}_embedding": listed, f"{end}_joint_embedding": listed}
    return Inputs(files, ("yo", "so"), [], Entries(), 1, seed)


def pairs_of(table):
    return set(zip(table["source"], table["target"], strict=True))


def test_refinement_mends_a_map_from_few_pairs(tmp_path):
    inputs = prepare(tmp_path, rotated(0.3, dimensions=20), PAIRS[:9])
    plain, refined = (run_method("procrustes", {"refinements": n}, inputs) for n in (0, 5))
    assert accuracy(plain.entries) < 0.8
    assert accuracy(refined.entries) > 0.95


def test_the_dictionary_grows_until_it_has_every_right_pair_and_no_other(tmp_path):
    inputs = prepare(tmp_path, rotated(0.5), PAIRS[:6])
    lexicon = run_method("bootstrap", {"min_cpe": 0.3}, inputs)
    sizes = lexicon.details["iterations"]["pairs"].tolist()
    assert sizes[0] == 6 < sizes[1] < sizes[2]
    assert sizes[-3] < sizes[-2] == sizes[-1] == len(PAIRS)
    assert pairs_of(lexicon.details["dictionaries"]) == set(PAIRS)
    assert pairs_of(lexicon.entries.query("score >= 1")) == set(PAIRS)
    assert (lexicon.entries.groupby("source").size() == 20).all()

    unfiltered = run_method("bootstrap", {"min_cpe": -9, "max_iterations": 1}, inputs)
    assert len(unfiltered.details["iterations"]) == 2
    assert len(pairs_of(unfiltered.details["dictionaries"]) - set(PAIRS)) > len(PAIRS)


def test_a_word_outside_the_corpus_is_ranked_but_never_joins_the_dictionary(tmp_path):
    lines = [line for line in LINES if 50 not in line]
    lexicon = run_method("bootstrap", {}, prepare(tmp_path, rotated(0.1), PAIRS[:20], lines))
    assert PAIRS[50] in pairs_of(lexicon.entries.query("rank == 1 and score < 1"))


def test_the_ridge_map_joins_two_spaces_by_the_seed_of_a_third(tmp_path):
    own = prepare(tmp_path / "own", rotated(0.1), ()).files
    shared = np.random.default_rng(1).normal(size=(60, 8))
    joint = prepare(tmp_path / "joint", (shared, shared), ()).files
    inputs = Inputs(
        own | {n: joint[n] for n in joint if "joint" in n}, ("yo", "so"), [], Entries(), 1
    )
    assert accuracy(run_method("ridge_mapping", {}, inputs).entries) > 0.95
    assert accuracy(run_method("ridge_mapping", {"seed_size": 3}, inputs).entries) < 0.3


def test_the_lexical_table_divides_links_by_their_sum(tmp_path):
    inputs = prepare(tmp_path, rotated(0), (), [[0, 1], [0, 1, 2]])
    sources, targets = (read_units(tmp_path / code)["key"].tolist() for code in (SOURCE, TARGET))
    links = np.zeros((3, 3), np.float32)
    links[sources.index(PAIRS[0][0]), [targets.index(t) for _, t in PAIRS[:3]]] = 5, 3, 2
    UnitLinks(*[csr_array(links)] * 3).save(tmp_path)
    lexicon = run_method("lexical_table", {"cutoffs": [0.3, 0.5, 0.6]}, inputs)
    # The third target is too rare to be listed, but its links count.
    assert lexicon.entries[["target", "score"]].to_numpy().tolist() == [
        [PAIRS[0][1], 0.5],
        [PAIRS[1][1], 0.3],
    ]
    sizes = lexicon.details["dictionaries"]["name"].value_counts()
    assert sizes.to_dict() == {"≥ 0.3": 2, "≥ 0.5": 1, "≥ 0.6": 0}


@pytest.mark.parametrize("method", ["procrustes", "bootstrap", "shuffle_skipgram", "ridge_mapping"])
def test_one_word_a_language_is_enough(tmp_path, method):
    inputs = prepare(tmp_path, [v[:1] for v in rotated(0)], PAIRS[:1], [[0], [0]])
    assert pairs_of(run_method(method, {}, inputs).entries) == {PAIRS[0]}


@pytest.mark.parametrize(
    ("lines", "seed", "message"),
    [
        (LINES, PAIRS[50:], "no pair of the seed has a vector"),
        ([[0, 1, 2]], PAIRS, "no source word is common enough"),
        ([[7, 8], [7, 8]], PAIRS, "no word of the corpus has a vector"),
    ],
)
def test_what_cannot_be_mapped_is_explained(tmp_path, lines, seed, message):
    inputs = prepare(tmp_path, [v[:3] for v in rotated(0)], seed, lines)
    with pytest.raises(InputError, match=message):
        run_method("bootstrap", {}, inputs)
