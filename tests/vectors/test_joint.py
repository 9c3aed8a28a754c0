"""The length-ratio shuffle, and the space that is learned from it."""

import numpy as np
import pandas as pd

from pivotlex.settings.stages import JointEmbedding
from pivotlex.terms.words import Sentences
from pivotlex.vectors.joint import interleave, learn_joint_vectors


def letters(*lines):
    return Sentences(np.array(list(map(ord, "".join(lines)))), np.cumsum([0, *map(len, lines)]))


def test_sentences_merge_in_order_and_in_the_ratio_of_their_lengths():
    merged = interleave(letters("ab", "abc", "", "a", ""), letters("WXYZ", "XYZ", "XY", "", ""))
    lines = ["".join(map(chr, line)) for line in np.split(merged.words, merged.offsets[1:-1])]
    assert lines == ["WaXYbZ", "aXbYcZ", "XY", "a", ""]


def test_a_word_that_both_languages_spell_alike_has_two_vectors():
    text = Sentences(np.array([0, 1, 0, 1]), np.array([0, 2, 4]))
    keys = [pd.Series(["pain", "<b>"]), pd.Series(["pain", "vin"])]
    left, right = learn_joint_vectors([text, text], keys, JointEmbedding(dimensions=4))
    assert (sorted(left.keys), sorted(right.keys)) == (["<b>", "pain"], ["pain", "vin"])
    own, other = (space.vectors[space.keys.get_loc("pain")] for space in (left, right))
    assert (own != other).all()
