"""Picks a domain's own vocabulary from a lexicon, by the termhood of its sources."""

from dataclasses import dataclass
from typing import Literal

import pandas as pd

from pivotlex.errors import InputError
from pivotlex.lexicon.keys import keyed
from pivotlex.lookup.index import Index

Order = Literal["source", "termhood"]
MEASURES = ("termhood", "consensus")


@dataclass(frozen=True)
class Domain:
    min_termhood: float | None = None
    min_consensus: float | None = None
    sort: Order = "source"

    def pick(self, entries: pd.DataFrame, index: Index) -> tuple[pd.DataFrame, int]:
        """The entries that pass, in order and with `MEASURES`; and how many sources lack one."""
        known = pd.DataFrame(index.termhood(), columns=["key", *MEASURES]).set_index("key")
        measured = known.astype(float).reindex(keyed(entries["source"], index.spelling.key))
        entries = entries.join(measured.set_axis(entries.index))
        bounds = zip(MEASURES, (self.min_termhood, self.min_consensus), strict=True)
        cuts = {name: least for name, least in bounds if least is not None}
        used = sorted({*cuts, self.sort} - {"source"})
        is_unknown = entries[used].isna().any(axis=1)
        if is_unknown.all():
            raise InputError(_why_unknown(index, known))
        unknown = entries.loc[is_unknown, "source"].nunique()
        for name, least in cuts.items():
            entries = entries[entries[name] > least]
            if entries.empty:
                raise InputError(f"no entry has a {name} above {least:g}: lower --min-{name}")
        if self.sort == "termhood":
            entries = entries.sort_values("termhood", ascending=False, kind="stable")
        return entries, unknown


def _why_unknown(index: Index, known: pd.DataFrame) -> str:
    if not index.about["corpora"]:
        return "termhood is measured in text, and this build has none"
    if len(known) and known["termhood"].isna().all():
        return "the language has no word frequency list for termhood: build with --background"
    return "the index has no termhood for these entries: run this method's build again"
