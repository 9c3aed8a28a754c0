"""Decides which entries of a glossary are enforced.

A termbase settles a few choices within the system's domain. A general dictionary lists everyday
words, uninflected and in any of their senses, so enforcing it ruins a translation.
"""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from pivotlex.errors import InputError
from pivotlex.formats.text import tidy
from pivotlex.lexicon.evidence import read_entries
from pivotlex.lexicon.reading import first_line, read_lexicon
from pivotlex.settings.codes import Direction
from pivotlex.settings.translation import Glossary
from pivotlex.translation.glossary import ENFORCED, FOR_UNKNOWN_WORDS
from pivotlex.translation.system import System


def read_glossary(glossary: Glossary, direction: Direction) -> pd.DataFrame:
    """Each source's first translation, with its `score` and whether it `is_reviewed`."""
    path = Path(glossary.path).expanduser()
    entries = read_lexicon(path, direction).entries.drop_duplicates("source")
    entries = entries.assign(score=entries["score"].fillna(1), is_reviewed=False)
    if first_line(path).startswith("source\ttarget\trank\tscore"):
        # A method's score never makes an entry a term; only a review does.
        reviewed = read_entries(path, top_k=1).query("reviewed != ''")["source"]
        entries["is_reviewed"] = entries["source"].isin(reviewed)
        entries["score"] = entries["score"].clip(upper=0.999).mask(entries["is_reviewed"], 1)
    entries[["source", "target"]] = entries[["source", "target"]].map(tidy)
    entries = entries.query("source != '' and target != ''")
    if entries.empty:
        raise InputError(f"the glossary {glossary.path} has no entry")
    return entries


def decide_uses(glossary: Glossary, systems: Sequence[System]) -> pd.DataFrame:
    """Each entry's `source`, `target`, `use` and `reason`."""
    direction = Direction(systems[0].direction.source, systems[-1].direction.target)
    entries = read_glossary(glossary, direction).assign(use="unused", reason="low score")
    entries.loc[entries["score"] >= glossary.min_score, "use"] = FOR_UNKNOWN_WORDS
    is_sure = entries["score"] >= glossary.enforce_from
    entries.loc[is_sure, ["use", "reason"]] = ENFORCED, "term"
    entries.loc[is_sure & entries["is_reviewed"], "reason"] = "reviewed"
    return entries[["source", "target", "use", "reason"]]
