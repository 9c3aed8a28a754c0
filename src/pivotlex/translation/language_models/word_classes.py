"""Stems and lemmas for the aligner, and word classes for a language model."""

from pathlib import Path

import numpy as np

from pivotlex.translation.language_models.kneser_ney import estimate
from pivotlex.translation.language_models.ngrams import LanguageModel
from pivotlex.translation.text.tokenised import TokenisedText
from pivotlex.translation.text.tokens import strip_joiners

_STEM_LETTERS, _ENDING_LETTERS = 5, 2
_OWN_CLASSES = 150  # the commonest words, which are mostly function words


def stem(word: str) -> str:
    return strip_joiners(word).lower()[:_STEM_LETTERS]


def word_class(word: str, classes: dict[str, str]) -> str:
    """A word without a listed class is classed by its ending, which captures agreement."""
    return classes.get(word) or ("A-" if word[:1].isupper() else "a-") + word[-_ENDING_LETTERS:]


def commonest_analyses(vocabulary: list[str], tagged: Path, column: str) -> dict[str, str]:
    """The `lemma` or the `tag` that the tagger gave most often to each word that it met."""
    from pivotlex.tagging.text import TaggedText

    text = TaggedText.load(tagged)
    analyses = text.analyses.assign(
        form=text.analyses["form"].str.lower().str.replace("’", "'"),
        count=np.bincount(text.tokens, minlength=len(text.analyses)),
    )
    counts = analyses.groupby(["form", column])["count"].sum().sort_values(kind="stable")
    best = dict(counts.index.tolist())
    return {
        word: best[form] for word in vocabulary if (form := strip_joiners(word).lower()) in best
    }


def estimate_class_model(text: TokenisedText, order: int, tagged: Path | None) -> LanguageModel:
    """Over parts of speech if there is tagged text, or else over endings."""
    if tagged:
        classes = commonest_analyses(text.vocabulary, tagged, "tag")
    else:
        commonest = np.argsort(-np.bincount(text.words), kind="stable")[:_OWN_CLASSES]
        classes = {text.vocabulary[word]: text.vocabulary[word] for word in commonest}
    model = estimate(text.mapped(lambda word: word_class(word, classes)), order)
    return model._replace(classes=classes)
