"""A word aligner whose two directions are trained to agree (Liang, Taskar and Klein 2006).

A link counts as the product of its two posteriors. Counts are whole multiples of a tiny unit, so
their sums are exact, and do not depend on how threads divide the sentences.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from pivotlex.alignment.links import Links
from pivotlex.alignment.posteriors import hmm, model1
from pivotlex.alignment.table import TranslationTable, build_table, look_up
from pivotlex.compiled import Array, blocks, kernel, ordered_map
from pivotlex.progress import progress
from pivotlex.settings.stages import Alignment
from pivotlex.tagging.text import frequencies
from pivotlex.terms.words import Sentences
from pivotlex.vectors.counts import Cooccurrence, incidence
from pivotlex.vectors.sparse import keep, per_value, with_values

_BLOCK_SENTENCES = 10_000
_UNIT = 2.0**-30
_ZONES = 8  # Model 1 learns which part of a sentence links to which part of the other
_NULL_WEIGHT = 0.1
_LEAST_SHARE = 0.01  # of the rarer word's sentences, for a pair to enter the table
_LEAST_COUNT = 1e-3  # for a pair to stay there
_TRAINING_FLOOR, _LINK_FLOOR = 0.02, 0.1  # posteriors below which a link is ignored
_LONG_JUMP = 8  # longer jumps share one weight
_BlockLinks = tuple[Array, Array, Array]


class _SideWords(NamedTuple):
    words: Array
    offsets: Array
    unlinked: Array


class _Model(NamedTuple):
    table: TranslationTable
    zones: Array
    jumps: Array
    use_hmm: bool


class _Estimate(NamedTuple):
    """The parameters that one round of expectation maximisation hands to the next."""

    pairs: csr_array
    zones: Array
    jumps: Array


def align(left: Sentences, right: Sentences, settings: Alignment, threads: int) -> Links:
    sides, line_blocks = (_side(left), _side(right)), blocks(len(left), _BLOCK_SENTENCES)
    longest = max(np.diff(side.offsets).max(initial=_LONG_JUMP) for side in sides)

    def expectation(estimate: _Estimate, use_hmm: bool, floor: float) -> Iterator[_BlockLinks]:
        pairs, zones, jumps = estimate
        model = _Model(build_table(pairs), zones, _jump_weights(jumps, longest), use_hmm)
        aligned = ordered_map(
            lambda lines: _align_block(*sides, model, lines.start, lines.stop, floor),
            line_blocks,
            threads,
        )
        return progress(aligned, "Aligning", len(line_blocks))

    zones, jumps = np.ones((_ZONES, _ZONES), np.float32), np.ones((2, 2 * _LONG_JUMP + 1))
    estimate = _Estimate(_dice(sides, threads), zones, jumps)
    # The last round gives the links, so it needs no maximisation.
    *training, last = [False] * settings.model1_iterations + [True] * settings.hmm_iterations
    for use_hmm in training:
        estimate = _maximisation(estimate, expectation(estimate, use_hmm, _TRAINING_FLOOR))
    parts, aligned = [], expectation(estimate, last, _LINK_FLOOR)
    for lines, (places, posteriors, sizes) in zip(line_blocks, aligned, strict=True):
        lefts, rights = (
            places[:, n] + np.repeat(side.offsets[lines].astype(np.int32), sizes[:, 0])
            for n, side in enumerate(sides)
        )
        parts.append((lefts, rights, posteriors[:, 0], posteriors[:, 1], sizes[:, 0]))
    *links, counts = map(np.concatenate, zip(*parts, strict=True))
    return Links._make([*links, np.concatenate([[0], np.cumsum(counts)])])


def _maximisation(estimate: _Estimate, aligned: Iterator[_BlockLinks]) -> _Estimate:
    pairs, *tables = estimate
    totals = np.zeros(pairs.nnz, np.int64)
    zones, jumps = (np.zeros(table.shape, np.int64) for table in tables)
    for found in aligned:
        _add_counts(*found, totals, zones, jumps)
    pairs = keep(with_values(pairs, totals * _UNIT), totals > _LEAST_COUNT / _UNIT)
    zones = zones * _UNIT + 1
    prior = zones * zones.sum() / np.outer(zones.sum(axis=1), zones.sum(axis=0))
    return _Estimate(pairs, prior.astype(np.float32), jumps + 1.0)


def _side(sentences: Sentences) -> _SideWords:
    frequency = frequencies(sentences.words, int(sentences.words.max(initial=0)) + 1)
    unlinked = _NULL_WEIGHT * frequency / max(len(sentences.words), 1)
    return _SideWords(sentences.words, sentences.offsets, unlinked.astype(np.float32))


def _dice(sides: tuple[_SideWords, _SideWords], threads: int) -> csr_array:
    """The starting counts. The least share bounds the table by the size of the vocabulary."""
    left, right = (incidence(side.words, side.offsets, len(side.unlinked)) for side in sides)
    pairs = Cooccurrence.count(left, right, threads, _LEAST_SHARE)
    joint = pairs.joint
    either = per_value(joint, pairs.row_counts) + pairs.column_counts[joint.indices]
    return with_values(joint, joint.data * 2 * joint.data / either)


def _jump_weights(counts: Array, longest: int) -> Array:
    weights = counts.copy()
    weights[:, [0, -1]] /= 4  # the ends hold every longer jump too
    padding = longest - _LONG_JUMP
    return np.pad(weights, ((0, 0), (padding, padding)), mode="edge").astype(np.float32)


@kernel
def _align_block(
    left: _SideWords, right: _SideWords, model: _Model, first: int, last: int, floor: float
) -> _BlockLinks:
    """Links as (i, j, pair) and (forward, backward); each sentence's (links, length, length)."""
    heights, widths = (
        np.diff(left.offsets[first : last + 1]),
        np.diff(right.offsets[first : last + 1]),
    )
    pairs = look_up(
        model.table,
        left.words[left.offsets[first] : left.offsets[last]],
        right.words,
        np.repeat(right.offsets[first:last], heights),
        np.repeat(widths, heights),
    )
    # Private copies, since threads that slice a shared array contend for its reference count.
    probabilities, zones, jumps = model.table.probabilities, model.zones, model.jumps.copy()
    left_unlinked = left.unlinked[left.words[left.offsets[first] : left.offsets[last]]]
    right_unlinked = right.unlinked[right.words[right.offsets[first] : right.offsets[last]]]
    longest = jumps.shape[1] // 2
    cells, right_zones = np.empty((2, longest**2), np.float32), np.empty(longest, np.uint8)
    scratch = np.empty((longest + 6, longest), np.float32)
    # Each word's posteriors add up to one at most, which bounds its links.
    room = int((heights.sum() + widths.sum()) / floor) + 1
    places, posteriors = np.empty((room, 3), np.int32), np.empty((room, 2), np.float32)
    sizes, filled = np.zeros((last - first, 3), np.int32), 0
    for line in range(last - first):
        height, width = heights[line], widths[line]
        own, pairs = pairs[: height * width].reshape(height, width), pairs[height * width :]
        lefts, left_unlinked = left_unlinked[:height], left_unlinked[height:]
        rights, right_unlinked = right_unlinked[:width], right_unlinked[width:]
        if height == 0 or width == 0:
            continue
        forward = cells[0][: height * width].reshape(width, height)
        backward = cells[1][: height * width].reshape(height, width)
        for j in range(width):
            right_zones[j] = _zone(j, width)
        for i in range(height):
            zone = np.uint8(_zone(i, height))
            for j in range(width):
                forward[j, i] = probabilities[own[i, j], 0] * zones[zone, right_zones[j]]
                backward[i, j] = probabilities[own[i, j], 1] * zones[zone, right_zones[j]]
        if model.use_hmm:
            hmm(forward, rights, jumps[0], scratch)
            hmm(backward, lefts, jumps[1], scratch)
        else:
            model1(forward, rights)
            model1(backward, lefts)
        before = filled
        for i in range(height):
            for j in range(width):
                if max(forward[j, i], backward[i, j]) > floor:
                    places[filled, 0], places[filled, 1], places[filled, 2] = i, j, own[i, j]
                    posteriors[filled, 0], posteriors[filled, 1] = forward[j, i], backward[i, j]
                    filled += 1
        sizes[line, 0] = filled - before
        sizes[line, 1], sizes[line, 2] = height, width
    return places[:filled].copy(), posteriors[:filled].copy(), sizes


@kernel
def _zone(position: int, length: int) -> int:
    return int(np.float32(position + 0.5) * np.float32(_ZONES) / np.float32(length))


@kernel
def _add_counts(
    places: Array, posteriors: Array, sizes: Array, totals: Array, zones: Array, jumps: Array
) -> None:
    start = 0
    partners = np.empty((2, sizes.max() if len(sizes) else 0), np.int32)
    for line in range(len(sizes)):
        count, height, width = sizes[line, 0], sizes[line, 1], sizes[line, 2]
        partners[0, :width], partners[1, :height] = -1, -1
        for link in range(start, start + count):
            i, j, agreed = (
                places[link, 0],
                places[link, 1],
                posteriors[link, 0] * posteriors[link, 1],
            )
            totals[places[link, 2]] += np.int64(agreed / _UNIT)
            zones[_zone(i, height), _zone(j, width)] += np.int64(agreed / _UNIT)
            if agreed > 0.3:
                partners[0, j], partners[1, i] = i, j
        start += count
        # Jumps are counted between confident links, which is far cheaper than their expectation.
        for direction, length in enumerate((width, height)):
            previous = -1
            for partner in partners[direction, :length]:
                if partner >= 0 and previous >= 0:
                    jump = min(max(partner - previous, -_LONG_JUMP), _LONG_JUMP)
                    jumps[direction, jump + _LONG_JUMP] += 1
                previous = partner if partner >= 0 else previous
