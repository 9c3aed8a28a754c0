"""The study's tables, as tab-separated files."""

import json
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.metrics.confidence import cuts
from pivotlex.report.exhibits.scope import Exhibit
from pivotlex.report.results import Results, maker

THRESHOLDS = np.arange(10) / 10
# A spreadsheet would run a cell that starts with one of these.
_FORMULA_START = r"^([=+\-@])"


def scores(results: Results) -> pd.DataFrame:
    return results.table("scores").round(6)


def corpora(results: Results) -> pd.DataFrame:
    """Table 3.1."""
    table = _statistics(results, "sentences", "words", "types")
    return table.assign(words_per_sentence=(table["words"] / table["sentences"]).round(1))


def tagged_corpora(results: Results) -> pd.DataFrame:
    """Table 3.3."""
    table = _statistics(results, "sentences", "content_tokens", "content_types")
    average = table["content_tokens"] / table.pop("sentences")
    return table.assign(content_tokens_per_sentence=average.round(1))


def units(results: Results) -> pd.DataFrame:
    """Table 6.2."""
    table = _statistics(results, "content_types", "terms")
    return table.rename(columns={"content_types": "single_words"})


def gold(results: Results) -> pd.DataFrame:
    """Table 3.2."""
    groups = _queries(results).groupby(["direction", "gold", "kind", "band"])
    table = groups.agg(queries=("size", "count"), translations_per_query=("size", "mean"))
    return table.round(2).reset_index()


def gold_terms(results: Results) -> pd.DataFrame:
    """Table 6.3. As there, the average is over the terms that the corpora attest."""
    terms = _queries(results, kind="term")
    groups = terms.assign(size=terms["size"].where(terms["attested"])).groupby("direction")
    table = groups.agg(
        collected=("source", "count"),
        attested=("size", "count"),
        translations_per_term=("size", "mean"),
    )
    return table.round(2).reset_index()


def scored_words(results: Results, method: str) -> pd.DataFrame:
    """Tables 4.2 and 5.4: the words that a method was scored on."""
    words = results.table("outcomes", method=method, variant="", kind="word")
    groups = words.explode("translations").reset_index().groupby(["direction", "band"])
    table = groups.agg(
        words=("index", "nunique"),
        translations=("translations", "size"),
        translation_types=("translations", "nunique"),
    )
    average = table["translations"] / table["words"]
    return table.assign(translations_per_word=average.round(2)).reset_index()


def thresholds(results: Results, method: str) -> pd.DataFrame:
    """What keeping only the first answers at or above a score gives."""
    rows = []
    outcomes = results.table("outcomes", method=method, variant="")
    for labels, group in outcomes.groupby(["direction", "gold"], sort=False):
        curve = cuts(group["score"].to_numpy(), group["rank"].to_numpy() == 1)
        for threshold in THRESHOLDS:
            above = curve.thresholds >= threshold
            kept, right = (counts[above].max(initial=0) for counts in (curve.kept, curve.right))
            precision = right / kept if kept else np.nan
            rows.append((*labels, threshold, int(kept), precision, kept / len(group)))
    columns = ["direction", "gold", "threshold", "answers", "precision", "coverage"]
    return pd.DataFrame(rows, columns=columns).round(3)


def write_table(exhibit: Exhibit, path: Path) -> None:
    table = maker(exhibit.kind)(Results(exhibit.files, exhibit.directions), **exhibit.options)
    for column in table.select_dtypes("str"):
        table[column] = table[column].str.replace(_FORMULA_START, r"'\1", regex=True)
    has_names = not isinstance(table.columns, pd.RangeIndex)
    table.to_csv(path, sep="\t", header=has_names, index=False, lineterminator="\n")


def _statistics(results: Results, *counts: str) -> pd.DataFrame:
    """These counts for each side of each corpus."""
    corpora = [json.loads(Path(path).read_bytes()) for path in results.files["statistics"]]
    rows = [
        {"corpus": "-".join(sides), "language": language, **statistics}
        for sides in corpora
        for language, statistics in sides.items()
    ]
    return pd.DataFrame(rows, columns=["corpus", "language", *counts])


def _queries(results: Results, **wanted: object) -> pd.DataFrame:
    """With `size`, the number of a query's translations."""
    queries = results.table("queries", **wanted)
    # A direction lists its queries again for each further pair of vocabularies.
    queries = queries.drop_duplicates(["direction", "gold", "source"])
    return queries.assign(
        size=queries["translations"].map(len).astype(float),
        attested=queries["attested"].astype(bool),
    )
