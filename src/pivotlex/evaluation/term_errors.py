"""Why terms go untranslated: the error analysis of Seo (2015), section 6.2.2."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from pivotlex.evaluation.gold import read_gold
from pivotlex.evaluation.queries import read_by_key
from pivotlex.settings.codes import Direction
from pivotlex.settings.evaluation import GoldSource
from pivotlex.settings.languages import UNKNOWN_LANGUAGE, language


class Diagnosis(NamedTuple):
    answer_frequency: int | None
    translation_frequency: int
    shared_by_source: int
    """Strong pivot words that the source shares with its best-connected translation."""
    shared_by_answer: int | None
    type_1: bool | None
    """A second dictionary accepts a candidate."""
    type_2: bool
    """The first answer has the topic of a translation: they share a strong pivot word."""
    type_3: bool
    """A candidate is a constituent of a translation."""


@dataclass(frozen=True)
class Evidence:
    """What the corpora say, by entry key."""

    target_frequency: Mapping[str, int]
    constituents: Mapping[str, set[str]]
    source_pivots: Mapping[str, set[str]]
    target_pivots: Mapping[str, set[str]]
    second_dictionary: Mapping[str, set[str]] | None

    def diagnose(self, source: str, translations: list[str], candidates: list[str]) -> Diagnosis:
        def shared(pivots: set[str]) -> int:
            return max(len(pivots & self.target_pivots.get(text, set())) for text in translations)

        answer = candidates[0] if candidates else None
        shared_by_answer = shared(self.target_pivots.get(answer, set())) if answer else None
        parts = {
            part for text in translations for part in self.constituents.get(text) or text.split()
        }
        second = self.second_dictionary
        return Diagnosis(
            answer_frequency=self.target_frequency.get(answer, 0) if answer else None,
            translation_frequency=max(self.target_frequency.get(text, 0) for text in translations),
            shared_by_source=shared(self.source_pivots.get(source, set())),
            shared_by_answer=shared_by_answer,
            type_1=None if second is None else not second.get(source, set()).isdisjoint(candidates),
            type_2=bool(shared_by_answer),
            type_3=not parts.isdisjoint(candidates),
        )


def analyse_errors(
    outcomes: pd.DataFrame,
    methods: Sequence[str],
    vocabularies: Sequence[Path],
    context_vectors: Sequence[Path],
    second_dictionary: Sequence[GoldSource],
    direction: Direction,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A diagnosis of each method's answer to each term query, and terms' context sizes."""
    sources, targets = (
        read_by_key(*each, "frequency") for each in zip(vocabularies, direction, strict=True)
    )
    contexts = [
        read_by_key(*each, "context_size") for each in zip(context_vectors, direction, strict=True)
    ]
    evidence = Evidence(
        targets["frequency"].to_dict(),
        _key_sets(targets.loc[targets["words"] > 1, "constituents"], direction.target),
        _key_sets(contexts[0]["pivots"], UNKNOWN_LANGUAGE),
        _key_sets(contexts[1]["pivots"], UNKNOWN_LANGUAGE),
        _accepted(second_dictionary, direction) if second_dictionary else None,
    )
    terms = outcomes[
        outcomes["method"].isin(methods)
        & (outcomes["variant"] == "")
        & (outcomes["kind"] == "term")
    ].reset_index(drop=True)
    diagnoses = [
        evidence.diagnose(term.source, list(term.translations), list(term.candidates))
        for term in terms.itertuples()
    ]
    errors = terms.join(pd.DataFrame(diagnoses, columns=Diagnosis._fields, dtype=float))
    is_term = (sources["words"] > 1) & ~sources["label"]
    sizes = sources.loc[is_term, ["frequency"]].join(contexts[0]["context_size"], how="inner")
    return errors, sizes.assign(direction=str(direction))


def _key_sets(lists: pd.Series, code: str) -> dict[str, set[str]]:
    key_of = language(code).spelling.loose_key
    return {key: set(map(key_of, texts)) for key, texts in lists.dropna().items()}


def _accepted(sources: Sequence[GoldSource], direction: Direction) -> dict[str, set[str]]:
    accepted = defaultdict(set)
    for source in sources:
        for entry in read_gold(source, direction).itertuples():
            accepted[entry.source].update(entry.translations)
    return accepted
