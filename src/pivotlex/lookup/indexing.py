"""Writes a lexicon's index: one SQLite file with all that a look-up or an export shows."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import asdict
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np
import pandas as pd
from pydantic import Field

from pivotlex.corpus.bitext import REPORT
from pivotlex.lexicon.confidence import LEVELS, level_of
from pivotlex.lexicon.evidence import read_entries
from pivotlex.lexicon.keys import keyed
from pivotlex.lexicon.review import Mark
from pivotlex.lookup.examples import CorpusSide, choose_examples
from pivotlex.lookup.index import TARGETS
from pivotlex.settings.base import Settings
from pivotlex.settings.codes import DirectionName
from pivotlex.settings.languages import language
from pivotlex.settings.spelling import Spelling
from pivotlex.tagging.text import UNTAGGED, TaggedText
from pivotlex.terms.forms import attested_forms
from pivotlex.terms.wanted import read_wanted
from pivotlex.terms.words import describe_analyses

# Each table's columns, and the number of them that make up its key.
_TABLES = {
    "entries": (
        "source rank target score target_pos pivot pivot_language reviewed "
        "source_example target_example origin count",
        2,
    ),
    "words": ("key text pos frequency is_term is_wanted missing", 1),
    "forms": ("form place base", 2),
    "judged": ("source target is_right", 2),  # the marks, under the name that 0.2.0 stored
    "termhood": ("key termhood consensus", 1),
}


class IndexContents(Settings):
    """What goes into an index, beside the lexicon."""

    direction: DirectionName
    method: str
    sides: list[CorpusSide]
    vocabulary: Path
    min_count: int
    marks: list[Mark]
    termhood: list[Path] = Field(default_factory=list)
    """Files of termhood. The first that has an entry counts."""


def write_index(lexicon: Path, contents: IndexContents, path: Path) -> None:
    entries = read_entries(lexicon, TARGETS).replace({"target_pos": {UNTAGGED: ""}})
    entries, examples = choose_examples(entries, contents.direction, contents.sides)
    best = entries[entries["rank"] == 1]
    own = [side for side in contents.sides if side.language == contents.direction.source]
    wanted = read_wanted(side.units for side in own)
    spelling = language(contents.direction.source).spelling
    forms, stop_words = _forms(own, wanted, spelling)
    marks = pd.DataFrame(contents.marks, columns=["source", "target", "is_right"])
    words = _words(contents, best["source"], stop_words, marks, spelling)
    if spelling.loose or spelling.noun_capitals:
        loose = pd.DataFrame(
            {"form": keyed(words["key"], spelling.loose_key), "base": words["key"]}
        )
        forms = pd.concat([loose, forms]).drop_duplicates()
    forms = forms.sort_values("form", kind="stable").assign(place=np.arange(len(forms)))
    typed = keyed(wanted["term"], spelling.key)
    is_homograph = typed.isin(stop_words) & (typed != wanted["key"])
    words["is_wanted"] = words["key"].isin(wanted.loc[~is_homograph, "key"])
    levels = Counter(map(level_of, best["score"].tolist()))
    about = {
        "version": 2,
        "direction": str(contents.direction),
        "method": contents.method,
        "spelling": asdict(spelling),
        "levels": {name: levels[name] for name in LEVELS},
        "corpora": [_report(folder) for folder in sorted({s.bitext for s in contents.sides})],
    }
    # The commonest first, so that they win among equally near spellings.
    headwords = words[words["missing"] == ""].sort_values(["frequency", "key"], ascending=False)

    with closing(sqlite3.connect(path)) as database, database:
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        tables = {"entries": entries, "words": words, "forms": forms, "judged": marks}
        tables["termhood"] = _termhood(contents.termhood)
        for name, (names, key_size) in _TABLES.items():
            columns = names.split()
            key = f"PRIMARY KEY ({', '.join(columns[:key_size])})"
            database.execute(f"CREATE TABLE {name} ({', '.join(columns)}, {key}) WITHOUT ROWID")
            _insert(database, name, tables[name][columns])
        fields = ", ".join(examples.columns[1:])
        database.execute(f"CREATE TABLE examples (number INTEGER PRIMARY KEY, {fields})")
        _insert(database, "examples", examples)
        database.execute("CREATE TABLE about AS SELECT ? AS json", [json.dumps(about)])
        lines = "\n".join(headwords["text"].tolist())
        database.execute("CREATE TABLE headwords AS SELECT ? AS lines", [lines])


def _insert(database: sqlite3.Connection, name: str, table: pd.DataFrame) -> None:
    rows = zip(*(table[column].to_numpy().tolist() for column in table.columns), strict=True)
    database.executemany(f"INSERT INTO {name} VALUES ({','.join('?' * table.shape[1])})", rows)


def _forms(
    sides: list[CorpusSide], wanted: pd.DataFrame, spelling: Spelling
) -> tuple[pd.DataFrame, pd.Series]:
    """The source language's inflected forms, and the keys of its stop words."""
    tables = [
        pd.DataFrame({"form": keyed(wanted["term"], spelling.loose_key), "base": wanted["key"]})
    ]
    stop_words = [pd.Series(dtype="str")]
    for side in sides:
        text, data = TaggedText.load(side.tagged), language(side.language)
        analyses = describe_analyses(text, data)
        tables.append(attested_forms(text, analyses, data))
        worded = analyses[analyses["key"].str.contains(r"\pL")]
        # A stop word is one that is mostly tagged as a function word, since taggers err.
        votes = worded["count"].mask(worded["content"], -worded["count"])
        for names in (worded["key"], worded["form"].str.lower()):
            stop_words.append(keyed(names[votes.groupby(names).transform("sum") > 0], spelling.key))
    return pd.concat(tables).drop_duplicates(), pd.concat(stop_words)


def _words(
    contents: IndexContents,
    sources: pd.Series,
    stop_words: pd.Series,
    marks: pd.DataFrame,
    spelling: Spelling,
) -> pd.DataFrame:
    """Every word that the corpora or the lexicon have. `missing` says why one has no entry."""
    columns = ["key", "text", "pos", "frequency", "is_single_token", "label", "words"]
    seen = pd.read_parquet(contents.vocabulary, columns=columns)
    is_rare = seen["label"] | seen["frequency"].between(1, contents.min_count - 1)
    is_rejected = seen["key"].isin(keyed(marks["source"].astype("str"), spelling.key))
    causes = {
        "rejected": is_rejected,
        "foreign": seen["label"] & (seen["words"] == 1),
        "too rare": is_rare,
    }
    reasons = np.select(list(causes.values()), list(causes), "no translation")
    listed = pd.DataFrame({"key": keyed(sources, spelling.key), "text": sources, "missing": ""})
    listed = listed.merge(seen.drop(columns="text"), "left", "key")
    stopped = pd.DataFrame({"key": stop_words, "text": stop_words, "missing": "stop word"})
    stopped = stopped[stopped["key"] != ""]
    words = pd.concat([listed, seen.assign(missing=reasons), stopped]).drop_duplicates("key")
    return words.assign(
        pos=words["pos"].fillna("").replace(UNTAGGED, ""),
        frequency=words["frequency"].fillna(0).astype(int),
        is_term=words["is_single_token"].eq(False) | words["text"].str.contains(" "),
    ).sort_values("key", ignore_index=True)


def _termhood(paths: list[Path]) -> pd.DataFrame:
    tables = list(map(pd.read_parquet, paths))
    table = pd.concat(tables) if tables else pd.DataFrame(columns=_TABLES["termhood"][0].split())
    return table.dropna(subset="consensus").drop_duplicates("key").sort_values("key")


def _report(bitext: Path) -> dict[str, Any]:
    """What was read and dropped. Users share the index, so the files' folders are left out."""
    report: dict[str, Any] = json.loads(Path(bitext, REPORT).read_text(encoding="utf-8"))
    for source in report["sources"]:
        name = PurePosixPath(source["source"].partition("?")[0]).name
        source.update(source=name, skipped=len(source["skipped"]))
    del report["warnings"]
    return report
