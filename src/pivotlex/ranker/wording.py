"""In a direct corpus, the words around a translation that belong to it, as in "à moins que".

No term pattern finds every such phrase. A stretch of the target's text around a likely
translation is offered too if it shares sentences with the source better than that does alone.
"""

from itertools import product

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.hashing import hash_spans, hash_windows
from pivotlex.ranker.additions import additions_of
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.tagging.text import TaggedText
from pivotlex.terms.units import Units
from pivotlex.terms.words import content_places, describe_analyses
from pivotlex.vectors.sparse import keep, row_numbers, strongest

_TRANSLATIONS, _LEAST_SCORE = 3, 0.02  # for each source
_REACH, _LEAST_LINES, _WORDINGS = 3, 2, 2
_MOST_LINES = 100  # for each source
_PLURAL_SHARE = 0.8  # of a translation's uses, for its plural to be offered
_HIGHEST = 0.49  # No model has weighed a wording, so none passes a default export's cut.


def longer_wordings(inputs: Inputs, scores: csr_array) -> pd.DataFrame:
    nothing = additions_of(inputs, np.zeros(0, int), pd.Series(dtype="str"), np.zeros(0), "")
    if not (folders := inputs.files["parallel_tagged"]):
        return nothing
    text, language = TaggedText.load(folders[0]), inputs.target.language
    analyses = describe_analyses(text, language)
    own, other = (Units.load(side.files["parallel_units"][0]) for side in inputs.sides)
    places = content_places(text, analyses)
    if len(places) != len(other.sentences.words):  # A term list has changed its stop words.
        return nothing
    likely = strongest(keep(scores, scores.data >= _LEAST_SCORE), _TRANSLATIONS)
    pairs = pd.DataFrame(
        {"source": row_numbers(likely), "row": likely.indices, "score": likely.data}
    )
    sources = _occurrences(own, inputs.source).drop_duplicates().rename(columns={"row": "source"})
    targets = _occurrences(other, inputs.target).assign(
        start=places[other.first], end=places[other.last] + 1
    )
    lines, sampled = np.bincount(sources["source"]), sources.groupby("source").head(_MOST_LINES)
    uses = sampled.merge(pairs).merge(targets)
    if uses.empty:
        return nothing
    found = _stretches(uses, text, analyses)
    # The counts of the sampled lines stand for all of a source's lines.
    own_lines = lines[found["source"]]
    scale = 2 * np.maximum(own_lines / _MOST_LINES, 1)
    alone = uses.groupby(["source", "row"])["line"].nunique()
    base = alone.reindex(pd.MultiIndex.from_frame(found[["source", "row"]])).to_numpy()
    base_dice = scale * base / (own_lines + np.bincount(targets["row"])[found["row"]])
    dice = scale * found["lines"] / (own_lines + found["frequency"])
    is_plural = (found["added"] == 0) & (found["lines"] >= _PLURAL_SHARE * base)
    is_better = np.where(
        found["added"] > 0, dice > 1.1 * base_dice, is_plural & bool(language.plurals)
    )
    found = found.assign(score=found["score"] * dice / (dice + base_dice), dice=dice)[is_better]
    found = found.assign(text=pd.array(_spelled(found, text), "str"))
    found = found[
        found["text"] != inputs.target.entries["text"].str.lower().iloc[found["row"]].array
    ]
    best = found.sort_values(["dice", "added"], ascending=False, kind="stable")
    best = best.drop_duplicates(["source", "text"]).groupby("source").head(_WORDINGS)
    shares = best["score"].clip(upper=_HIGHEST).to_numpy()
    return additions_of(inputs, best["source"].to_numpy(), best["text"], shares, "")


def _occurrences(units: Units, side: Side) -> pd.DataFrame:
    lines = np.repeat(np.arange(len(units.sentences)), np.diff(units.occurrence_offsets()))
    return pd.DataFrame(
        {"line": lines, "row": side.keys.get_indexer(units.table["key"])[units.unit]}
    )


def _stretches(uses: pd.DataFrame, text: TaggedText, analyses: pd.DataFrame) -> pd.DataFrame:
    """Each repeated stretch around a pair's uses, with its `lines` and its `frequency` in all."""
    words = pd.factorize(analyses["form"].str.lower())[0].astype(np.int32)[text.tokens]
    marks = np.append(
        0, np.cumsum(~analyses["form"].str.contains(r"\pL|^$").to_numpy()[text.tokens])
    )
    first, last = text.offsets[uses["line"]], text.offsets[uses["line"] + 1]
    tables = []
    for before, after in product(range(_REACH + 1), repeat=2):
        if before + after <= _REACH:
            start, end = uses["start"] - before, uses["end"] + after
            own = uses.assign(start=start, end=end)[(start >= first) & (end <= last)]
            own = own[marks[own["start"]] == marks[own["end"]]]
            spans = own["start"].to_numpy(), (own["end"] - own["start"]).to_numpy()
            groups = own.assign(hash=hash_spans(words, *spans)).groupby(["source", "row", "hash"])
            table = groups[["start", "end", "score"]].first().assign(lines=groups["line"].nunique())
            tables.append(table[table["lines"] >= _LEAST_LINES].assign(added=before + after))
    found = pd.concat(tables).reset_index()
    hashes, sizes = pd.Index(found["hash"].unique()), np.unique(found["end"] - found["start"])
    counts = np.zeros(len(hashes) + 1, int)
    for size in sizes.tolist():
        places = hashes.get_indexer(hash_windows(words, text.offsets, size)[1])
        counts += np.bincount(places + 1, minlength=len(counts))
    return found.assign(frequency=counts[1:][hashes.get_indexer(found["hash"])])


def _spelled(stretches: pd.DataFrame, text: TaggedText) -> list[str]:
    forms: Array = text.analyses["form"].str.lower().to_numpy(object)
    return [
        "".join(
            " " * int(text.spaced[n]) + forms[text.tokens[n]] for n in range(start, end)
        ).strip()
        for start, end in zip(stretches["start"].tolist(), stretches["end"].tolist(), strict=True)
    ]
