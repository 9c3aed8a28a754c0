"""How the target language joins two words into a term: linking words, agreement and compounding.

Each of the target's own terms shows a joint. Which one suits two other words is guessed by naive
Bayes, from the terms that hold each word or, failing that, a word that ends or begins like it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from os.path import commonprefix
from typing import NamedTuple

import numpy as np
import pandas as pd
import regex

from pivotlex.compiled import Array
from pivotlex.settings.languages import Language
from pivotlex.vectors.sparse import from_cells

KINDS = ("NOUN", "PROPN", "VERB", "ADJ", "other")
_MOST_TERMS, _MOST_JOINTS, _LONGEST_CUT = 40_000, 48, 3
_SMOOTHING, _FLOOR = 1.5, 1e-4
_ENDING = regex.compile(r"[\pL\pM]*")


class Edit(NamedTuple):
    """A change to the end of a word."""

    cut: str = ""
    ending: str = ""

    def of(self, word: str) -> str:
        return word.removesuffix(self.cut) + self.ending


class Joint(NamedTuple):
    left: Edit
    link: str
    """All that stands between the two words, such as " de l'"."""
    right: Edit
    swaps_case: tuple[bool, bool] = (False, False)
    """Whether each word's first letter changes its case, as in a German compound."""


class Choice(NamedTuple):
    """Pairs × joints, the likeliest first."""

    joints: Array
    probabilities: Array


def joint_of(term: str, left: str, right: str, language: Language) -> Joint | None:
    """None if the term is not spelled with these two words."""
    text, own, other = term.lower(), left.lower(), right.lower()
    sizes = range(len(other), max(len(other) - _LONGEST_CUT, min(len(other), 2)) - 1, -1)
    start = next((place for n in sizes if (place := text.rfind(other[:n], 1)) > 0), 0)
    stem, other_stem = len(commonprefix([text[:start], own])), commonprefix([text[start:], other])
    other_ending = text[start + len(other_stem) :]
    is_spelled = stem >= max(len(own) - _LONGEST_CUT, 1) and _ENDING.fullmatch(other_ending)
    if not is_spelled or len(text) != len(term):
        return None
    between = text[stem:start]
    is_inflected = language.spaced or stem < len(own)
    ending = _ENDING.findall(between)[0] if is_inflected else ""
    has_cases = language.spelling.noun_capitals
    return Joint(
        Edit(own[stem:], ending),
        between[len(ending) :],
        Edit(other[len(other_stem) :], other_ending),
        (has_cases and term[0] != left[0], has_cases and term[start] != right[0]),
    )


def joined(words: Sequence[str], joints: Sequence[Joint]) -> str:
    """A word in the middle is inflected for the word before it, and only failing that the next."""
    text, is_inflected = _cased(words[0], joints[0].swaps_case[0]), False
    for word, joint in zip(words[1:], joints, strict=True):
        first, space, rest = word.partition(" ")
        first = joint.right.of(_cased(first, joint.swaps_case[1]))
        text = (text if is_inflected else joint.left.of(text)) + joint.link + first + space + rest
        is_inflected = joint.right != Edit()
    return text


def _cased(word: str, swaps: bool) -> str:
    """An acronym keeps its capitals."""
    return word[0].swapcase() + word[1:] if swaps and word[1:].islower() else word


def kinds_of(tags: pd.Series, texts: pd.Series) -> Array:
    """Places in `KINDS`. A word with a capital inside, or in a foreign script, counts as a name."""
    is_latin = texts.str.contains(r"\p{Latin}")
    is_name = texts.str.contains(r".\p{Lu}") | (is_latin & (is_latin.mean() < 0.5))
    return np.asarray(pd.Index(KINDS).get_indexer(tags.mask(is_name, "PROPN")) % len(KINDS))


@dataclass(frozen=True)
class Joints:
    entries: pd.DataFrame
    parts: Array
    language: Language

    @cached_property
    def kinds(self) -> Array:
        return kinds_of(self.entries["pos"], self.entries["text"])

    def classes(self, left: Array, right: Array) -> Array:
        return np.asarray(self.kinds[left] * len(KINDS) + self.kinds[right])

    @cached_property
    def terms(self) -> pd.DataFrame:
        """The commonest terms of two words: `left`, `right`, `joint`, `class` and `weight`."""
        texts, frequency = self.entries["text"].tolist(), self.entries["frequency"].to_numpy()
        is_term = (self.parts >= 0).sum(axis=1) == 2
        is_term &= ((self.entries["pattern"] != "") | (self.entries["words"] == 1)).to_numpy()
        if self.language.spaced and not self.language.linking_letters:
            # Where words are seldom compounds, most that seem to be are not.
            is_term &= (self.entries["words"] > 1).to_numpy()
        rows = np.flatnonzero(is_term)
        rows = rows[np.argsort(-frequency[rows], kind="stable")[:_MOST_TERMS]]
        left, right = self.parts[rows, :2].T
        joints = [
            joint_of(texts[row], texts[a], texts[b], self.language)
            for row, a, b in zip(rows.tolist(), left.tolist(), right.tolist(), strict=True)
        ]
        columns = {"left": left, "right": right, "class": self.classes(left, right)}
        # A name shows how a term is made better than running text does, with its articles.
        as_name = (self.entries["alone"] + self.entries["capitalised"]).to_numpy() * frequency
        weights = 0.5 * np.log2(1 + frequency[rows]) + 2 * np.log2(1 + as_name[rows])
        table = pd.DataFrame(columns | {"weight": weights})
        return table.assign(joint=pd.Series(joints, dtype=object)).dropna().query("weight > 0")

    @cached_property
    def class_shares(self) -> Array:
        totals = np.bincount(self.terms["class"], self.terms["weight"], len(KINDS) ** 2)
        return np.asarray(totals / max(totals.sum(), 1))

    @cached_property
    def _uses(self) -> list[Array]:
        """For the left and the right place, words × the kind of the other word."""
        terms, shape = self.terms, (len(self.entries), len(KINDS))
        left, right, weight = (terms[name].to_numpy() for name in ("left", "right", "weight"))
        sides = ((left, right), (right, left))
        return [from_cells(own, self.kinds[other], weight, shape).toarray() for own, other in sides]

    def uses(self, left: Array, right: Array) -> tuple[Array, Array]:
        """How much each of the two words is seen in its place, beside a word like the other."""
        return self._uses[0][left, self.kinds[right]], self._uses[1][right, self.kinds[left]]

    def order_evidence(self, left: Array, right: Array) -> Array:
        """How far the two words favour this order more than their kinds do, in log-odds."""
        own, other = (
            self.class_shares[self.classes(*p)] + _FLOOR for p in ((left, right), (right, left))
        )
        share = own / (own + other)
        seen, crossed = self.uses(left, right), self.uses(right, left)[::-1]
        odds = [
            np.log((a / share + _SMOOTHING) / (b / (1 - share) + _SMOOTHING))
            for a, b in zip(seen, crossed, strict=True)
        ]
        # The rarer kind, such as the adjective, decides where it stands.
        return np.where(self.kinds[left] > self.kinds[right], *odds)

    def choose(self, left: Array, right: Array, count: int) -> Choice:
        """A probability is 0 where the language has no such term."""
        choice = Choice(np.empty((len(left), count), object), np.zeros((len(left), count)))
        classes = self.classes(left, right)
        for number, terms in self.terms.groupby("class"):
            if len(rows := np.flatnonzero(classes == number)):
                joints, likelihoods = self._likelihoods(terms, left[rows], right[rows])
                best = np.argsort(-likelihoods, axis=1, kind="stable")[:, :count]
                shares = likelihoods / (likelihoods.sum(axis=1, keepdims=True) + 1e-12)
                choice.joints[rows, : best.shape[1]] = joints[best]
                choice.probabilities[rows, : best.shape[1]] = np.take_along_axis(shares, best, 1)
        return choice

    @cached_property
    def _likenesses(self) -> dict[str, Array]:
        """Numbers that are equal for words with the same first letter, last letters or spelling."""
        texts = self.entries["text"].str.lower()
        pieces = {"first": texts.str[:1], "last": texts.str[-1:], "ending": texts.str[-2:]}
        numbers = {name: pd.factorize(piece)[0] for name, piece in pieces.items()}
        return numbers | {"word": np.arange(len(texts))}

    def _likelihoods(self, terms: pd.DataFrame, left: Array, right: Array) -> tuple[Array, Array]:
        """The commonest joints of one class of terms, and pairs × those joints."""
        numbers, joints = pd.factorize(terms["joint"].to_numpy())
        totals = np.bincount(numbers, terms["weight"])
        common = np.argsort(-totals, kind="stable")[:_MOST_JOINTS]
        terms = terms.assign(number=pd.Index(common).get_indexer(numbers)).query("number >= 0")
        likelihoods = np.tile((totals[common] / totals.sum()).astype(np.float32), (len(left), 1))
        for side, words in (("left", left), ("right", right)):
            distinct, places = np.unique(words, return_inverse=True)
            factors = list(self._factors(terms, joints[common], side, distinct))
            likelihoods *= np.prod(factors, axis=0, dtype=np.float32)[places]
        return joints[common], likelihoods

    def _factors(
        self, terms: pd.DataFrame, joints: Array, side: str, words: Array
    ) -> Iterator[Array]:
        """Words × joints: what a word says of its own ending, the link and the other's ending."""
        other = "left" if side == "right" else "right"
        edits, other_edits = ([getattr(joint, name) for joint in joints] for name in (side, other))
        texts = self.entries["text"].iloc[words]
        fits = {edit.cut: texts.str.endswith(edit.cut).to_numpy() for edit in edits}
        yield np.column_stack([fits[edit.cut] for edit in edits])
        yield self._lift(terms, edits, side, words, ("last", "ending", "word"), expected=Edit())
        links = [(joint.link, joint.swaps_case) for joint in joints]
        yield self._lift(terms, links, side, words, ("first", "word")[side == "left" :])
        # Only a word that can change shows agreement.
        is_changed = np.array([edit != Edit() for edit in other_edits])[terms["number"]]
        endings = self._likenesses["ending"][terms[other]]
        can_change = pd.Series(is_changed).groupby(endings).transform("mean").to_numpy() > 0.15
        agreements = [edit.ending[-1:] for edit in other_edits]
        yield self._lift(terms[can_change], agreements, side, words, ("last", "ending", "word"))

    def _lift(
        self,
        terms: pd.DataFrame,
        values: Sequence[object],
        side: str,
        words: Array,
        levels: Sequence[str],
        expected: object = None,
    ) -> Array:
        """P(value | word) / P(value) for each joint's value. A level backs off to the one before.

        With nothing to go by, a word has the `expected` value if there is one.
        """
        numbers, distinct = pd.factorize(pd.Series(values, dtype=object))
        seen, weights = numbers[terms["number"]], terms["weight"].to_numpy()
        prior = np.bincount(seen, weights, len(distinct)) + _FLOOR
        shares = prior = prior / prior.sum()
        if expected is not None:
            shares = np.array([value == expected for value in distinct]) + _FLOOR * prior
        for level in map(self._likenesses.__getitem__, levels):
            shape = level.max() + 1, len(distinct)
            counts = from_cells(level[terms[side]], seen, weights, shape)[level[words]].toarray()
            shares = (counts + _SMOOTHING * shares) / (counts.sum(1, keepdims=True) + _SMOOTHING)
        return np.asarray((shares / prior)[:, numbers])
