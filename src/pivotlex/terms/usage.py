"""How often words and runs of words are used: in any tagged text, and in the language at large."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.hashing import hash_spans
from pivotlex.settings.languages import Language, language
from pivotlex.tagging.text import TaggedText
from pivotlex.terms.lemmas import Morphology
from pivotlex.terms.words import describe_analyses


@dataclass(frozen=True)
class Usage:
    """Texts of one language. A content word's `name` is its stem, or else its key."""

    texts: Sequence[TaggedText]
    analyses: pd.DataFrame
    """The analyses of all the texts. The first level of the index is the text's number."""

    @classmethod
    def load(cls, folders: Sequence[Path], data: Language) -> "Usage":
        texts = [TaggedText.load(folder) for folder in folders]
        table = pd.concat({n: describe_analyses(text, data) for n, text in enumerate(texts)})
        names = table["stem"].where(table["stem"] != "", table["key"])
        return cls(texts, table.assign(name=names, form=table["form"].str.lower()))

    @property
    def tokens(self) -> int:
        """The number of words of any kind, as a frequency list counts them."""
        return int(self.analyses["count"][self.analyses["form"].str.contains(r"\pL")].sum())

    @property
    def content(self) -> pd.DataFrame:
        return self.analyses[self.analyses["content"] & (self.analyses["count"] > 0)]

    def word_counts(self) -> pd.Series:
        return self.content.groupby("name")["count"].sum()

    def count_runs(self, runs: pd.Series) -> Array:
        """How often each run's names are neighbours among the content words of a line.

        `runs` has a row for each name, with the run's number as its index.
        """
        numbers, names = pd.factorize(runs)
        sizes = np.bincount(runs.index)
        wanted = hash_spans(numbers, np.cumsum(sizes) - sizes, sizes)
        distinct, places = np.unique(wanted, return_inverse=True)
        counts = np.zeros(len(distinct), np.int64)
        for number, text in enumerate(self.texts):
            table = self.analyses[self.analyses.index.get_level_values(0) == number]
            known = names.get_indexer(table["name"])
            known[known < 0] = len(names)
            content = np.flatnonzero(table["content"].to_numpy()[text.tokens])
            tokens = known[text.tokens[content]]
            lines = np.searchsorted(text.offsets, content, "right")
            for size in np.unique(sizes):
                starts = np.flatnonzero(lines[size - 1 :] == lines[: max(len(lines) - size + 1, 0)])
                seen = hash_spans(tokens, starts, np.full(len(starts), size))
                found = pd.Index(distinct).get_indexer(seen)
                counts += np.bincount(found[found >= 0], minlength=len(distinct))
        return np.asarray(counts[places])


def spelled_out(vocabulary: pd.DataFrame, usage: Usage) -> pd.Series:
    """The names of each entry's content words, with the entry's row as their index."""
    words = vocabulary["constituents"].explode().fillna(vocabulary["key"]).astype("str")
    content = usage.content.sort_values("count", ascending=False, kind="stable")
    # A word that is cited in the plural has a form as its key.
    names = pd.concat(content["name"].set_axis(content[each]) for each in ("key", "name", "form"))
    return words.map(names[~names.index.duplicated()]).fillna(words).astype("str")


def general_rates(usage: Usage, code: str) -> pd.Series:
    """Each name's share of general text, by wordfreq; missing if it has no list of the language."""
    content, morphology = usage.content, Morphology(language(code))
    listed = morphology.frequencies
    if not listed:
        return usage.word_counts() * np.nan

    def rate_of_root(word: str) -> float:
        beginnings = (word[:size] for size in range(len(word) - 1, 0, -1))
        return next((listed[each] for each in beginnings if each in listed), 0.0)

    # The list counts forms. Each is shared among its readings as it is in this text.
    of_form = usage.analyses.groupby("form")["count"].transform("sum")[content.index]
    rates = np.array(list(map(morphology.frequency, content["form"].tolist())))
    totals = (content["count"] / of_form * rates).groupby(content["name"]).sum()

    # A list of morphemes lacks most of a verb's forms, but has its root.
    is_missed = content["tag"].isin(["VERB", "ADJ"]) & (rates == 0)
    missed = (content["count"] * is_missed).groupby(content["name"]).sum()
    rooted = totals.index[2 * missed > usage.word_counts()]
    totals[rooted] = np.maximum(totals[rooted], list(map(rate_of_root, rooted.tolist())))
    return totals.clip(lower=min(listed.values()))
