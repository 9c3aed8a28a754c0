"""Table 1 of Yu and Zhang (2022)."""

import csv

import pandas as pd

from pivotlex.lexicon.keys import keyed
from pivotlex.report.results import Results
from pivotlex.settings.codes import parse_direction
from pivotlex.settings.languages import spellings

_TERMS, _TARGETS = 10, 5


def alignments(results: Results) -> pd.DataFrame:
    """The best targets of the domain's own terms. With a gold list, `label` judges them."""
    entries = pd.read_csv(
        results.files["lexicon"][0],
        sep="\t",
        quoting=csv.QUOTE_NONE,
        keep_default_na=False,
        na_values={"source_termhood": [""]},
        dtype={"source": "str", "target": "str"},
        usecols=["source", "target", "rank", "score", "source_termhood"],
    ).query(f"rank <= {_TARGETS}")
    if results.lists:
        gold = results.table("queries").explode("translations")
        right = set(zip(gold["source"], gold["translations"], strict=True))
        own, other = (each.loose_key for each in spellings(parse_direction(min(results.lists))))
        entries = entries[keyed(entries["source"], own).isin(gold["source"])]
        pairs = zip(keyed(entries["source"], own), keyed(entries["target"], other), strict=True)
        entries = entries.assign(label=[int(pair in right) for pair in pairs])

    # Some scripts have no spaces, so a space on either side marks a multi-word term.
    best = entries[entries["rank"] == 1]
    best = best.assign(is_term=(best["source"] + best["target"]).str.contains(" "))
    order = ["is_term", "source_termhood"]
    chosen = best.sort_values(order, ascending=False, kind="stable")[["source"]].head(_TERMS)
    return chosen.merge(entries, on="source").round(3)
