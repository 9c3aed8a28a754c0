"""Makes units of the terms that a user asks for, however rare or unusual they are."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.lexicon.keys import keyed
from pivotlex.settings.languages import Language
from pivotlex.tagging.text import UNTAGGED, TaggedText
from pivotlex.terms.citation import cite_terms, cite_words
from pivotlex.terms.forms import attested_forms
from pivotlex.terms.lemmas import Morphology
from pivotlex.terms.positions import POSITIONS
from pivotlex.terms.splitting import Splitter, unseen_units
from pivotlex.terms.units import Units
from pivotlex.terms.words import content_places, describe_analyses

_FILE = "wanted.parquet"
_MOST_TOKENS = 16


def read_wanted(folders: Iterable[Path]) -> pd.DataFrame:
    """Each wanted `term` that these units have, with its `key`."""
    paths = [folder / _FILE for folder in folders]
    tables = [pd.read_parquet(path) for path in paths if path.exists()]
    table = pd.concat([_table_of({}, {}), *tables]).drop_duplicates()
    # One corpus may have a term that another could only split.
    return table[table["is_found"] == table.groupby("term")["is_found"].transform("max")]


def _table_of(found: dict[str, str], split: dict[str, str]) -> pd.DataFrame:
    table = pd.DataFrame(list((found | split).items()), columns=["term", "key"], dtype="str")
    return table.assign(is_found=np.arange(len(table)) < len(found))


def with_wanted_words(text: TaggedText, language: Language, terms: Sequence[str]) -> TaggedText:
    """A wanted word is no stop word. One that has uses as a content word keeps to those."""
    analyses, key_of = describe_analyses(text, language), language.spelling.loose_key
    names = [keyed(analyses[name], key_of) for name in ("lemma", "form")]
    is_used = analyses["content"] & (analyses["count"] > 0)
    stopped = set(map(key_of, terms)).difference(*(each[is_used] for each in names))
    by_lemma, by_form = (each.isin(stopped) & each.str.contains(r"\pL") for each in names)
    table = text.analyses.copy()
    table["lemma"] = table["lemma"].mask(by_form & ~by_lemma, table["form"])
    table["tag"] = table["tag"].mask(by_form | by_lemma, "NOUN")
    return replace(text, analyses=table)


def add_wanted(
    units: Units, text: TaggedText, language: Language, terms: Sequence[str], folder: Path
) -> Units:
    """Also notes in the folder which unit each term is."""
    analyses, spelling = describe_analyses(text, language), language.spelling
    bases, morphology = defaultdict(list), Morphology(language)
    for key in analyses.loc[analyses["content"], "key"].unique().tolist():
        if spelling.loose_key(key) != key:
            bases[spelling.loose_key(key)].append(key)
    for form, base in attested_forms(text, analyses, language).itertuples(index=False):
        bases[form].append(base)

    def bases_of(form: str) -> Iterable[str]:
        return bases.get(form) or morphology.singulars(form)

    unit_keys = set(units.table.loc[~units.table["label"] | (units.table["words"] == 1), "key"])
    keys: dict[str, str] = {}
    sought: dict[str, list[str]] = defaultdict(list)
    for term in terms:
        readings = spelling.possible_keys(term, bases_of)
        if key := next((reading for reading in readings if reading in unit_keys), None):
            keys[term] = key
        else:
            for reading in readings:
                sought[spelling.loose_key(reading)].append(term)

    if len(spans := _find_spans(text, analyses, sought, spelling.loose_key)):
        units, spans["key"] = _with_spans(units, text, analyses, language, spans, sought)
        keys |= dict(zip(spans["term"], spans["key"], strict=True))
    words = set(units.table.loc[units.table["words"] == 1, "key"])
    splitter = Splitter(language, words, _function_words(analyses, language), bases_of)
    parts = {term: splitter.constituents(term) for term in terms if term not in keys}
    parts = {term: found for term, found in parts.items() if len(found) > 1}
    _table_of(keys, {term: spelling.key(term) for term in parts}).to_parquet(folder / _FILE)
    if not parts:
        return units
    return replace(units, table=_with_rows(units.table, unseen_units(parts, language)))


def _function_words(analyses: pd.DataFrame, language: Language) -> set[str]:
    """The forms that are mostly tagged as such."""
    forms = keyed(analyses["form"], language.spelling.loose_key)
    votes = analyses["count"].mask(analyses["content"], -analyses["count"]).groupby(forms).sum()
    return set(votes.index[votes > 0])


def _with_rows(table: pd.DataFrame, rows: pd.DataFrame) -> pd.DataFrame:
    new = rows[~rows["key"].isin(table["key"])].drop_duplicates("key")
    counts = dict.fromkeys(("frequency", "nested", *POSITIONS), 0)
    new = new.assign(**counts, pattern="", derived=False)
    return pd.concat([table, new], ignore_index=True).astype(table.dtypes)


def _find_spans(
    text: TaggedText,
    analyses: pd.DataFrame,
    sought: dict[str, list[str]],
    key_of: Callable[[str], str],
) -> pd.DataFrame:
    """Grows runs of tokens for as long as they spell the beginning of a sought key."""
    unspaced = [key.replace(" ", "") for key in sought]
    beginnings = {key[:size] for key in unspaced for size in range(1, len(key) + 1)}
    spellings = [
        {form, singular, key} if is_content else {form}
        for form, singular, key, is_content in zip(
            *(analyses[name].tolist() for name in ("form", "singular", "key", "content")),
            strict=True,
        )
    ]
    ends_line = np.zeros(len(text.tokens) + 1, bool)
    ends_line[text.offsets] = True
    starts, states = np.arange(len(text.tokens)), np.zeros(len(text.tokens), np.int64)
    readings, found = [{""}], []
    for size in range(1, _MOST_TOKENS + 1):
        last = starts + size - 1
        steps = (states * len(analyses) + text.tokens[last]) * 2 + text.spaced[last]
        states, distinct = pd.factorize(steps)
        grown = []
        for step in distinct.tolist():
            state, token = divmod(step // 2, len(analyses))
            longer = (a + " " * (step % 2) + b for a in readings[state] for b in spellings[token])
            grown.append({run for run in longer if key_of(run).replace(" ", "") in beginnings})
        readings = grown
        named = [[t for run in runs for t in sought.get(key_of(run), ())] for runs in readings]
        for place in np.flatnonzero(np.array(list(map(bool, named)), bool)[states]):
            found += [(starts[place], size, term) for term in named[states[place]]]
        goes_on = np.array(list(map(bool, readings)), bool)[states] & ~ends_line[last + 1]
        starts, states = starts[goes_on], states[goes_on]

    spans = pd.DataFrame(found, columns=["start", "size", "term"]).astype(
        {"start": int, "size": int}
    )
    content = np.concatenate([[0], np.cumsum(analyses["content"].to_numpy()[text.tokens])])
    spans = spans[content[spans["start"] + spans["size"]] > content[spans["start"]]]
    # The shortest reading leaves out a particle that was typed with the term.
    spans = spans.sort_values(["start", "size", "term"]).drop_duplicates(["start", "term"])
    return spans[spans["size"] > 1].reset_index(drop=True)


def _with_spans(
    units: Units,
    text: TaggedText,
    analyses: pd.DataFrame,
    language: Language,
    spans: pd.DataFrame,
    sought: dict[str, list[str]],
) -> tuple[Units, pd.Series]:
    """The units with these occurrences too, and each one's key."""
    analyses = analyses.assign(cited=analyses["key"].map(cite_words(analyses, language)).fillna(""))
    numbers, typed = pd.factorize(spans["term"])
    starts, sizes = spans["start"].to_numpy(), spans["size"].to_numpy()
    # One call for each term, since `cite_terms` cannot give an occurrence to two terms.
    cited = pd.concat(
        cite_terms(text, analyses, language, starts[rows], sizes[rows], numbers[rows] * 0)
        for rows in spans.groupby(numbers).indices.values()
    ).reset_index(drop=True)
    # `cite_terms` handles only noun phrases, so other phrases keep the user's spelling.
    found = zip(typed, keyed(cited["text"], language.spelling.loose_key), strict=True)
    cited["text"] = cited["text"].where([term in sought.get(key, ()) for term, key in found], typed)
    cited = cited.assign(
        key=keyed(cited["text"], language.spelling.key),
        words=spans.groupby(numbers)["size"].first(),
        pos=UNTAGGED if (analyses["tag"] == UNTAGGED).any() else "NOUN",
    )
    table = _with_rows(units.table, cited.assign(label=False))
    keys = cited["key"].iloc[numbers].reset_index(drop=True)
    row_of = table.index.to_series(table["key"]).groupby(level=0).first()

    places = content_places(text, analyses)
    more = (np.searchsorted(places, starts), np.searchsorted(places, starts + sizes) - 1)
    added = np.column_stack([*more, row_of[keys]])
    old = np.column_stack([units.first, units.last, units.unit])
    is_touched = np.isin(units.unit, added[:, 2])
    merged = np.unique(np.concatenate([old[is_touched], added]), axis=0)
    rows, counts = np.unique(merged[:, 2], return_counts=True)
    table.loc[rows, "frequency"], table.loc[rows, "label"] = counts, False
    merged = np.concatenate([old[~is_touched], merged]).astype(np.int32)
    first, last, unit = np.ascontiguousarray(merged[np.argsort(merged[:, 0], kind="stable")].T)
    return replace(units, table=table, first=first, last=last, unit=unit), keys
