"""Tables 6.4–6.8 of the thesis. An error is a term with no right translation at any rank."""

import pandas as pd

from pivotlex.report.results import Results

_RUN = ["direction", "method"]


def errors(results: Results) -> pd.DataFrame:
    """Table 6.4."""
    terms = results.table("errors")
    return _shares(terms, _RUN, "terms", errors=terms["rank"] == 0)


def error_frequencies(results: Results) -> pd.DataFrame:
    """Tables 6.5 and 6.6."""
    names = {
        "frequency": "source",
        "answer_frequency": "first answer",
        "translation_frequency": "commonest translation",
    }
    rows, keys = _melt(results, names, "frequency_of")
    count = rows["value"]
    table = _shares(
        rows, keys, "errors", up_to_10=count <= 10, up_to_100=count <= 100, over_100=count > 100
    )
    spread = rows.groupby(keys)["value"].agg(["max", "mean"]).round(1).astype({"max": int})
    return table.merge(spread.reset_index(), on=keys)


def shared_contexts(results: Results) -> pd.DataFrame:
    """Table 6.7, over each entry's ten strongest pivot words."""
    names = {"shared_by_source": "source", "shared_by_answer": "first answer"}
    rows, keys = _melt(results, names, "translation_shares_with")
    count = rows["value"]
    return _shares(rows, keys, "errors", none=count == 0, up_to_3=count <= 3, over_3=count > 3)


def error_types(results: Results) -> pd.DataFrame:
    """Table 6.8. Type I is known only with a second dictionary."""
    rows = results.table("errors", rank=0)
    flags = {"type_II": rows["type_2"], "type_III": rows["type_3"]}
    if rows["type_1"].notna().any():
        flags = {"type_I": rows["type_1"]} | flags
    return _shares(rows, _RUN, "errors", **flags)


def _melt(results: Results, names: dict[str, str], label: str) -> tuple[pd.DataFrame, list[str]]:
    """One row for each error and named column that has a value, and the keys to group them by."""
    rows = results.table("errors", rank=0).melt(_RUN, list(names), label).dropna(subset="value")
    rows[label] = pd.Categorical(rows[label].map(names), list(names.values()))
    return rows.astype({"value": float}), [*_RUN, label]


def _shares(rows: pd.DataFrame, keys: list[str], total: str, **flags: pd.Series) -> pd.DataFrame:
    """For each group, its size, and how many of its rows have each flag, also in per cent."""
    groups = rows[keys].assign(**flags).astype(dict.fromkeys(flags, float)).groupby(keys)
    table = groups.size().to_frame(total)
    for name in flags:
        table[name] = groups[name].sum(min_count=1).astype("Int64")
        table[f"{name}_percent"] = (100 * groups[name].mean()).round(1)
    return table.reset_index()
