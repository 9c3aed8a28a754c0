"""The decoder against exhaustive search, on random models."""

from functools import cache, partial
from itertools import pairwise

import arpa
import numpy as np
import pytest

from pivotlex.settings.translation import Search
from pivotlex.translation.decoding.n_best import decode, features_of
from pivotlex.translation.decoding.options import (
    DISTANCE,
    LANGUAGE_MODELS,
    REORDERING,
    TranslationOptions,
    weigh,
)
from pivotlex.translation.decoding.search import future_costs
from pivotlex.translation.language_models.arpa import write_arpa
from pivotlex.translation.language_models.automaton import build_automaton, score_in_isolation
from pivotlex.translation.language_models.kneser_ney import estimate
from pivotlex.translation.text.tokenised import TokenisedText, offsets_of

LENGTH, FIRST = 5, 2  # the sentence follows a shorter one and an empty one


def sentence_score(peer, text):
    words = ["<s>", *text.split(), "</s>"]
    return sum(peer.log_p(words[:end]) for end in range(2, len(words) + 1))


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    rng = np.random.default_rng(0)
    text = TokenisedText.of(
        [list("abcdef"), *(rng.choice(list("abcdef"), 5).tolist() for _ in range(40))]
    )
    ours, peers = [estimate(text, order) for order in (3, 2)], []
    for model in ours:
        write_arpa(model, path := tmp_path_factory.mktemp("model") / "model.arpa")
        peers.append(cache(partial(sentence_score, arpa.loadf(path)[0])))
    return build_automaton([model.ngrams for model in ours]), ours[0].vocabulary, peers


def random_problem(seed, automaton, wall=0):
    rng, offsets = np.random.default_rng(seed), np.array([0, FIRST, FIRST, FIRST + LENGTH])
    exists = (rng.random((offsets[-1], 3)) < 0.6) | (np.arange(3) == 0)
    room = np.repeat(offsets[1:], np.diff(offsets)) - np.arange(offsets[-1])
    exists &= np.arange(3) < room[:, None]
    groups = np.where(exists, exists.cumsum().reshape(exists.shape) - 1, -1)
    starts = offsets_of(rng.integers(1, 3, exists.sum()))
    targets = rng.integers(3, 9, (starts[-1], 2))
    targets[np.arange(2) >= rng.integers(0, 3, (len(targets), 1))] = -1
    symbols = np.stack([targets, targets], axis=1).astype(np.int32)
    options = TranslationOptions(
        offsets,
        groups,
        np.where(np.arange(offsets[-1]) >= FIRST + wall, FIRST + wall, 0),
        starts,
        rng.normal(size=(len(targets), DISTANCE)),
        -rng.random((len(targets), 6)) * 3,
        targets,
        symbols,
        score_in_isolation(automaton, symbols),
    )
    return options, rng.normal(0.2, 0.5, LANGUAGE_MODELS + 2)


def derivations(options, limit, left, last_end=FIRST):
    if not left:
        yield []
    for start in left:
        for size, group in enumerate(options.groups[start], 1):
            end, span, gap = start + size, set(range(start, start + size)), min(left)
            is_near = start == gap or (end - gap <= limit and options.walls[:end].max() <= gap)
            if group >= 0 and span <= left and is_near and abs(start - last_end) <= limit:
                for rest in derivations(options, limit, left - span, end):
                    rows = range(*options.bounds[group : group + 2])
                    yield from ([(row, start, end), *rest] for row in rows)


def translation(steps, options, vocabulary):
    return " ".join(vocabulary[w] for row, _, _ in steps for w in options.targets[row] if w >= 0)


def naive_features(steps, options, vocabulary, peers):
    features = np.zeros(LANGUAGE_MODELS + 2)
    features[LANGUAGE_MODELS:] = [score(translation(steps, options, vocabulary)) for score in peers]
    ends = [(None, FIRST, FIRST), *steps, (None, FIRST + LENGTH, None)]
    for (old, old_start, old_end), (new, start, end) in pairwise(ends):
        kind = 0 if start == old_end else 1 if end == old_start else 2
        if new is not None:
            features[:DISTANCE] += options.features[new]
            features[DISTANCE] += abs(start - old_end)
            features[REORDERING + kind] += options.reordering[new, kind]
        if old is not None:
            features[REORDERING + 3 + kind] += options.reordering[old, 3 + kind]
    return features


@pytest.mark.parametrize(("limit", "wall"), [(0, 0), (2, 0), (3, 0), (5, 0), (5, 2)])
@pytest.mark.parametrize("seed", range(4))
def test_a_wide_beam_finds_the_true_n_best(models, seed, limit, wall):
    automaton, vocabulary, peers = models
    options, weights = random_problem(seed, automaton, wall)
    best = {}
    for steps in derivations(options, limit, set(range(FIRST, FIRST + LENGTH))):
        text = translation(steps, options, vocabulary)
        score = naive_features(steps, options, vocabulary, peers) @ weights
        best[text] = max(score, best.get(text, -np.inf))
    wanted = sorted(best, key=best.get, reverse=True)[:8]

    found = decode(options, automaton, weights, Search(beam=20_000, distortion_limit=limit), 8)
    own = np.flatnonzero(found.lines == 2)
    paths = [found.steps[found.offsets[n] : found.offsets[n + 1]].tolist() for n in own]
    assert [translation(path, options, vocabulary) for path in paths] == wanted
    assert found.scores[own] == pytest.approx([best[text] for text in wanted], abs=1e-4)
    naive = np.array([naive_features(path, options, vocabulary, peers) for path in paths])
    assert features_of(found, options, automaton)[own] == pytest.approx(naive, abs=1e-4)


@pytest.mark.parametrize("seed", range(10))
def test_the_narrowest_beam_still_translates_every_word_once(models, seed):
    options, weights = random_problem(seed, models[0], wall=3)
    found = decode(options, models[0], weights, Search(beam=1, distortion_limit=3), 1)
    words = [word for _, start, end in found.steps for word in range(start, end)]
    assert sorted(words) == list(range(FIRST + LENGTH))


def test_future_costs_are_those_of_the_best_segmentation(models):
    options, weights = random_problem(0, models[0])
    weighted = weigh(options, weights)
    costs = future_costs(options.groups[FIRST:], options.bounds, weighted, 3)
    for start, end, column in [(0, 3, 3), (1, 3, 2), (0, LENGTH, -1), (3, LENGTH, -1)]:
        every = derivations(options, 0, set(range(FIRST + start, FIRST + end)), FIRST + start)
        best = max(sum(weighted.estimates[row] for row, _, _ in steps) for steps in every)
        assert costs[start, column] == pytest.approx(best)
