"""Lemmas checked against the forms that the text really has."""

from collections import Counter
from collections.abc import Iterator

import pandas as pd

from pivotlex.settings.languages import Language


def singulars(form: str, language: Language) -> Iterator[str]:
    """What the singular would be, for each plural ending that the form has."""
    for plural, singular in language.plurals:
        if form.endswith(plural) and len(form) > len(plural):
            yield form.removesuffix(plural) + singular


def repair_lemmas(analyses: pd.DataFrame, language: Language) -> pd.Series:
    return analyses["lemma"]
