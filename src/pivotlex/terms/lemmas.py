"""Lemmas and grammatical number, checked against the language's word frequency list."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from pivotlex.settings.languages import Language


@dataclass(frozen=True)
class Morphology:
    language: Language

    @cached_property
    def frequencies(self) -> dict[str, float]:
        """By form, in folded case. Empty if wordfreq has no list of the language."""
        from wordfreq import available_languages, get_frequency_dict

        code = self.language.wordfreq or self.language.code
        return get_frequency_dict(code) if code in available_languages() else {}

    def frequency(self, word: str) -> float:
        """In general use. A hyphenated word is at most as common as its rarest part."""
        parts = word.casefold().strip("-").split("-")
        return self.frequencies.get(word.casefold()) or min(
            self.frequencies.get(part, 0.0) for part in parts
        )

    def singulars(self, form: str) -> Iterator[str]:
        """What the singular would be, for each plural ending that the form has."""
        for plural, singular in self.language.plurals:
            if form.endswith(plural) and len(form) > len(plural) + 1:
                yield form.removesuffix(plural) + singular

    def singular(self, form: str, lemma: str) -> str:
        """The form without its plural ending, but in its own gender."""
        options = [] if form.lower() == lemma.lower() else list(self.singulars(form))
        known = [
            option for option in options if self.frequency(option) * 1000 > self.frequency(form)
        ]
        stated = [option for option in known or options if option.lower() == lemma.lower()]
        return stated[0] if stated else max(known, key=self.frequency, default=form)

    def repair(self, analyses: pd.DataFrame) -> tuple[list[str], list[str]]:
        """Each analysis's lemma and singular form."""
        forms, lemmas, tags = (analyses[name].tolist() for name in ("form", "lemma", "tag"))
        if not self.language.plurals:
            return lemmas, lemmas
        singulars = list(map(self.singular, forms, lemmas))
        if self.language.gendered_nouns:
            # Taggers turn a feminine noun into the masculine, which is another headword.
            for row, tag in enumerate(tags):
                irregular = singulars[row] == forms[row] and any(self.singulars(forms[row]))
                if tag == "NOUN" and forms[row] and not irregular:
                    lemmas[row] = singulars[row]
        return lemmas, singulars
