"""Skip-gram and fastText, on text whose topics are known."""

import numpy as np
import pytest

from pivotlex.errors import InputError
from pivotlex.settings.stages import Embedding
from pivotlex.terms.words import Sentences
from pivotlex.vectors.embeddings import learn_vectors

KEYS = [chr(0x4E00 + number) for number in range(40)]
TOPICS = np.arange(40) // 10


def sentences(lines):
    return Sentences(np.concatenate(lines), np.cumsum([0, *map(len, lines)]))


def topical_lines():
    random = np.random.default_rng(1)
    return [10 * (line % 4) + random.integers(0, 10, 4) for line in range(1200)]


def learn(lines, keys=KEYS, **settings):
    small = {"dimensions": 20, "epochs": 5, "subsampling": 0}
    return learn_vectors(sentences(lines), keys, Embedding(**small | settings))


def cosines(space, keys):
    vectors = space.vectors[space.keys.get_indexer(keys)]
    vectors = vectors - vectors.mean(axis=0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors @ vectors.T


@pytest.mark.parametrize("settings", [{}, {"algorithm": "fasttext"}, {"subsampling": 0.005}])
def test_words_of_one_topic_lie_together_and_the_result_repeats(settings):
    space = learn(topical_lines(), **settings)
    similar, is_same_topic = cosines(space, KEYS), TOPICS[:, None] == TOPICS
    assert similar[is_same_topic].min() > 0.8 > 0.1 > similar[~is_same_topic].max()
    assert (learn(topical_lines(), **settings).vectors == space.vectors).all()


def test_fasttext_places_a_rare_word_by_its_spelling():
    keys = ["baking", *KEYS[1:], "bakings", "zzz"]
    lines = [*topical_lines(), [40, 41], [40, 41]]
    plain, spelled = (
        cosines(learn(lines, keys, algorithm=name), keys)[0, 40]
        for name in ("skip-gram", "fasttext")
    )
    assert spelled > 0.8 > 0.5 > plain


def test_only_the_commonest_words_with_a_context_get_a_vector():
    lines = [[0, 1, 2, 3], [3, 2, 1], [2, 3, 3], [4], [4]]
    assert learn(lines).keys.tolist() == [KEYS[3], KEYS[2], KEYS[1]]
    assert learn(lines, max_words=2).keys.tolist() == [KEYS[3], KEYS[2]]
    with pytest.raises(InputError, match="repeats no word"):
        learn([[0, 1], [4], [4]])
