"""Lets the teacher overrule a tagger's slips: a noun taken for another word, or for a plural."""

from dataclasses import replace

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.settings.languages import Language
from pivotlex.tagging.text import TaggedText, frequencies
from pivotlex.teaching.teacher import Teacher
from pivotlex.terms.lemmas import Morphology
from pivotlex.vectors.counts import Cooccurrence, incidence
from pivotlex.vectors.sparse import divide_rows, per_value, row_best, values_at, with_values

_LEAST_SHARE = 0.5  # of a word's lines that have its translation
_LEAST_PLURALS, _PLURAL_SHARE, _OTHER_SHARE = 10, 0.95, 0.1
_GENERAL_RATIO = 2  # of the plural to the singular, in general use


def corrected(text: TaggedText, language: Language, teacher: Teacher) -> TaggedText:
    """The teacher's lines translate those of the text."""
    morphology, words = Morphology(language), _teacher_words(teacher)
    if not language.spelling.noun_capitals:  # There the capital tells the tagger.
        text = _with_nouns(text, morphology, teacher, words)
    return _with_plural_headwords(text, morphology, teacher, words)


def _with_nouns(
    text: TaggedText, morphology: Morphology, teacher: Teacher, teacher_words: pd.DataFrame
) -> TaggedText:
    """A word is a noun where it stands alone after an article, and is translated by a noun."""
    table = text.analyses

    def is_tagged(*tags: str) -> Array:
        return np.asarray(table["tag"].isin(tags).to_numpy()[text.tokens])

    # An object pronoun looks like an article, so a real verb is left alone.
    is_real = np.array(list(map(morphology.frequency, table["lemma"].tolist()))) > 0
    is_suspect = is_tagged("ADJ") | (is_tagged("VERB") & ~is_real[text.tokens])
    is_suspect &= np.roll(is_tagged("DET"), 1)
    is_suspect &= ~np.roll(is_tagged("NOUN", "PROPN", "ADJ", "CCONJ"), -1)
    best, shares, counts = _translations(np.where(is_suspect, text.tokens, -1), text, teacher)
    uses = frequencies(text.tokens, len(counts))
    rows = np.flatnonzero((best >= 0) & (counts >= np.maximum(2, _LEAST_SHARE * uses)))
    rows = rows[values_at(shares, rows, best[rows]) >= _LEAST_SHARE]
    rows = rows[teacher_words["tag"].to_numpy()[best[rows]] == "NOUN"]
    nouns = table.iloc[rows]
    singulars = [morphology.singular(form, "") for form in nouns["form"].tolist()]
    nouns = nouns.assign(tag="NOUN", lemma=pd.array(singulars, "str"))
    renumbered = np.arange(len(table), dtype=np.int32)
    renumbered[rows] = len(table) + np.arange(len(rows))
    tokens = np.where(is_suspect, renumbered[text.tokens], text.tokens)
    return replace(text, analyses=pd.concat([table, nouns], ignore_index=True), tokens=tokens)


def _with_plural_headwords(
    text: TaggedText, morphology: Morphology, teacher: Teacher, teacher_words: pd.DataFrame
) -> TaggedText:
    """A plural is a headword if it is not translated as one, or not as its singular is."""
    table = text.analyses.assign(count=frequencies(text.tokens, len(text.analyses)))
    table = table.assign(form=table["form"].str.lower(), lemma=table["lemma"].str.lower())
    nouns = table[table["tag"] == "NOUN"]
    nouns = nouns[nouns["features"].str.contains("Number=Plur") | (nouns["form"] == nouns["lemma"])]
    groups = nouns.groupby(["lemma", "form"])
    forms = groups["count"].sum().reset_index()
    is_lemma = forms["form"] == forms["lemma"]
    singulars = forms["lemma"].map(forms.index[is_lemma].to_series(forms["lemma"][is_lemma]))
    commonest = (
        forms[~is_lemma].sort_values("count", kind="stable").drop_duplicates("lemma", keep="last")
    )
    commonest = commonest[commonest["count"] >= _LEAST_PLURALS]
    own_rate, other_rate = (commonest[name].map(morphology.frequency) for name in ("form", "lemma"))
    plurals = commonest.index[own_rate > _GENERAL_RATIO * other_rate].to_numpy()
    singulars = singulars.fillna(len(forms)).to_numpy(int)[plurals]

    numbers = groups.ngroup().reindex(table.index, fill_value=-1).to_numpy(np.int32)
    wanted = np.where(np.isin(numbers, [plurals, singulars]), numbers, -1)
    best, shares, counts = _translations(wanted[text.tokens], text, teacher)
    own, other = np.maximum(best[plurals], 0), np.maximum(best[singulars], 0)
    translations = teacher_words.iloc[own]
    is_sure = (values_at(shares, plurals, own) >= _LEAST_SHARE / 2) & (
        translations["tag"] == "NOUN"
    ).to_numpy()
    is_mass = (translations["plural_share"] < _OTHER_SHARE).to_numpy()
    is_mass = is_mass & (counts[plurals] >= _PLURAL_SHARE * (counts[plurals] + counts[singulars]))
    crossed = values_at(shares, singulars, own) + values_at(shares, plurals, other)
    differs = (counts[singulars] >= _LEAST_PLURALS) & (crossed < _OTHER_SHARE)
    is_own = np.isin(numbers, plurals[is_sure & (is_mass | differs)])
    lemmas = text.analyses["lemma"].mask(is_own, text.analyses["form"])
    return replace(text, analyses=text.analyses.assign(lemma=lemmas))


def _teacher_words(teacher: Teacher) -> pd.DataFrame:
    """For each of the teacher's words, its commonest `tag` and the share of its plural."""
    table = teacher.analyses
    by_tag = table.groupby(["word", "tag"])["count"].sum().sort_values(kind="stable").reset_index()
    forms, totals = table["form"].str.lower(), np.bincount(table["word"], table["count"])
    inflected, regular = (
        np.bincount(table["word"], table["count"] * (table[name].str.lower() != forms))
        / np.maximum(totals, 1)
        for name in ("lemma", "singular")
    )
    # An irregular plural counts only if its singular is in use: "teeth" does, and "data" does not.
    shares = np.where(inflected < _PLURAL_SHARE, inflected, regular)
    tags = by_tag.drop_duplicates("word", keep="last").set_index("word").sort_index()
    return tags.assign(plural_share=shares)


def _translations(
    words: Array, text: TaggedText, teacher: Teacher
) -> tuple[Array, csr_array, Array]:
    """Each word's best translation by Dice's coefficient, or -1; the shares of its lines that have
    each of the teacher's words; and the number of its lines. Word -1 is left out."""
    other = np.where(teacher.column("content"), teacher.column("word"), -1)
    pairs = Cooccurrence.count(
        incidence(words, text.offsets, len(text.analyses) + 1),
        incidence(other, teacher.text.offsets, len(teacher.analyses)),
        threads=1,
        least_share=0.02,
    )
    either = per_value(pairs.joint, pairs.row_counts) + pairs.column_counts[pairs.joint.indices]
    best = row_best(with_values(pairs.joint, pairs.joint.data / either))[0]
    return best, divide_rows(pairs.joint, np.maximum(pairs.row_counts, 1)), pairs.row_counts
