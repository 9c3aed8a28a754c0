"""Parts of speech, projected from the teacher's words (Yarowsky and Ngai 2001).

A lemma takes the tags of the words that it links to. Its spelling and its neighbours speak for it
where links are few, and each token's neighbours choose among a lemma's tags.
"""

import numpy as np
from scipy.sparse import hstack

from pivotlex.compiled import Array, blocks
from pivotlex.tagging.text import frequencies
from pivotlex.teaching.affixes import affix_features, smoothed_shares
from pivotlex.teaching.teacher import CONTENT, TAGS, Teacher, TokenLinks
from pivotlex.vectors.sparse import count_cells, distributions, from_cells

_NEIGHBOURS = 150  # the commonest words, which are features of the words beside them
_GUESS_WEIGHT = 2.0  # in links
_LINK_ODDS = 2  # how much a token's own link favours a tag
_LEAST_SHARE = 0.15  # for a tag to be one of a lemma's
# A function word is common, and seldom links to a content word.
_FUNCTION_RATE, _FUNCTION_COUNT, _FUNCTION_SHARE = 5e-4, 20, 0.25
_BLOCK_TOKENS = 1_000_000


def project_tags(
    lemmas: list[str], tokens: Array, offsets: Array, links: TokenLinks, teacher: Teacher
) -> Array:
    """Each token's index into `TAGS`. `tokens` numbers the lemmas, punctuation too."""
    aligned, classes = tokens[: len(links.places)], teacher.column("class")[links.places]
    evidence = from_cells(aligned, classes, links.weights, (len(lemmas), len(TAGS))).toarray()
    counts, content = frequencies(aligned, len(lemmas)), evidence[:, :CONTENT]
    linked, grammatical = content.sum(axis=1), evidence[:, CONTENT:].sum(axis=1)
    is_common = counts >= max(_FUNCTION_COUNT, _FUNCTION_RATE * len(aligned))
    is_function = (is_common & (linked < _FUNCTION_SHARE * counts)) | (grammatical > 2 * linked + 2)
    has_class = evidence[:, CONTENT:].max(axis=1) > 0.1 * counts
    function_tags = np.where(
        has_class, CONTENT + evidence[:, CONTENT:].argmax(axis=1), TAGS.index("PART")
    )

    usual = np.where(is_function, function_tags, content.argmax(axis=1))
    ranks = np.argsort(np.argsort(-counts, kind="stable"))
    kinds = np.where(ranks < _NEIGHBOURS, ranks + len(TAGS) + 1, usual + 1).astype(np.int16)[tokens]
    before, after = np.roll(kinds, 1), np.roll(kinds, -1)
    is_filled = np.diff(offsets) > 0
    before[offsets[:-1][is_filled]] = after[offsets[1:][is_filled] - 1] = 0
    width = _NEIGHBOURS + len(TAGS) + 1
    contexts = [count_cells(tokens, side, (len(lemmas), width)) for side in (before, after)]
    features = hstack([*map(distributions, contexts), affix_features(lemmas)], "csr")
    shares = smoothed_shares(
        content * ~is_function[:, None], linked * ~is_function, features, _GUESS_WEIGHT
    )
    options = np.where(shares >= _LEAST_SHARE, shares, 0)

    is_example = (classes < CONTENT) & ~is_function[aligned]
    odds = []
    for side in (before, after):
        cells = side[: len(aligned)][is_example], classes[is_example], links.weights[is_example]
        seen = from_cells(*cells, (width, CONTENT)).toarray() + 1
        odds.append(seen / seen.sum(axis=0))
    tags = np.empty(len(tokens), np.int8)
    for block in blocks(len(tokens), _BLOCK_TOKENS):
        scores = options[tokens[block]] * odds[0][before[block]] * odds[1][after[block]]
        own = np.flatnonzero(is_example[block])
        scores[own, classes[block][own]] *= 1 + _LINK_ODDS * links.weights[block][own]
        tags[block] = scores.argmax(axis=1)
    return np.where(is_function[tokens], function_tags[tokens], tags)
