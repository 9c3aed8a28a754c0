import random
from math import log

import numpy as np
import pandas as pd
import pytest
from handmade import tagged
from scipy.stats import entropy
from wordfreq import get_frequency_dict

from pivotlex.settings.languages import language
from pivotlex.settings.stages import TermIdentification
from pivotlex.terms.termhood import consensus, measure_termhood
from pivotlex.terms.units import find_units, read_units
from pivotlex.terms.usage import Usage
from pivotlex.terms.vocabulary import merge_units

TRADE = [
    "trade policy of/ADP the/DET state",
    "trade policy ./PUNCT",
    "trade policy",
    "tariff trade",
]
GENERAL = ["the/DET state of/ADP trade", "policy", "trade policies//policy", "state state 7/NUM"]


@pytest.fixture
def prepare(tmp_path_factory):
    def prepare(lines, code="en", documents=None):
        folder, text = tmp_path_factory.mktemp("text"), tagged(lines)
        text.save(folder)
        find_units(text, language(code), TermIdentification()).save(folder)
        columns = {code: lines} | ({"document": documents} if documents else {})
        pd.DataFrame(columns).to_parquet(folder / "segments.parquet")
        return folder

    return prepare


def measure(text, code="en", background=(), unit="tokens"):
    merge_units([read_units(text)], language(code)).to_parquet(vocabulary := text / "vocabulary")
    folders = dict.fromkeys(("bitexts", "tagged", "units"), (text,))
    folders |= dict.fromkeys(("background_bitexts", "background_tagged"), background)
    return measure_termhood(code, unit, vocabulary=vocabulary, **folders).set_index("key")


def test_the_formulas_on_a_worked_example(prepare):
    own, other = prepare(TRADE, documents=list("aabc")), prepare(GENERAL, documents=list("xxxy"))
    table = measure(own, background=[other])
    # 11 words against 9. The background has the term once, and once more across two lines.
    expected = {
        "trade": (log(4 / 11 / (2 / 9)), entropy([2, 1, 1])),
        "state": (log(1 / 11 / (3 / 9)), 0),
        "tariff": (log(1 / 11 / (1e-8 / 9)), 0),
        "trade policy": (log(3 / 11 / (1 / 9)), entropy([2, 1])),
    }
    assert table.loc[list(expected)].to_numpy() == pytest.approx(
        np.array(list(expected.values())), abs=1e-3
    )
    by_documents = measure(own, background=[other], unit="documents")
    assert by_documents.loc["trade", "termhood"] == pytest.approx(log(4 / 3 / (2 / 2)), abs=1e-3)


@pytest.mark.parametrize("documents", [None, [""] * 4, ["one"] * 4])
def test_without_documents_each_line_is_one(prepare, documents):
    spread = measure(prepare(TRADE, documents=documents))["consensus"]
    assert list(spread[["trade", "tariff"]]) == pytest.approx([log(4), 0], abs=1e-3)


def test_a_frequency_list_stands_in_for_the_background(prepare):
    table, listed = measure(prepare([*TRADE, "policies//policy zzyzzq"])), get_frequency_dict("en")
    trade = log(4 / 13 / listed["trade"])
    policy = log(4 / 13 / (listed["policy"] + listed["policies"]))
    unlisted = log(1 / 13 / min(listed.values()))
    found = table.loc[["trade", "policy", "trade policy", "zzyzzq"], "termhood"]
    assert list(found) == pytest.approx([trade, policy, (trade + policy) / 2, unlisted], abs=1e-3)


def test_a_korean_verb_is_as_common_as_its_root(prepare):
    table = measure(prepare(["먹었다/VERB/먹다"], "ko"), "ko")
    expected = -log(get_frequency_dict("ko")["먹"])
    assert table.loc["먹다", "termhood"] == pytest.approx(expected, abs=1e-3)


def test_a_hyphenated_word_is_as_common_as_its_rarest_part(prepare):
    termhood = measure(prepare(["state-tariff tariff"]))["termhood"]
    assert termhood["state-tariff"] == termhood["tariff"]


def test_a_language_without_a_list_has_only_consensus(prepare):
    table = measure(prepare(TRADE, "yo"), "yo")
    assert table["termhood"].isna().all()
    assert table["consensus"].notna().all()


def test_consensus_is_the_entropy_over_documents():
    entries, documents = np.random.default_rng(0).integers([[6], [9]], size=(2, 200))
    expected = [entropy(np.bincount(documents[entries == entry])) for entry in range(6)]
    assert consensus(entries, documents, 7) == pytest.approx([*expected, np.nan], nan_ok=True)


def test_runs_are_counted_as_a_naive_search_counts_them(prepare):
    rng = random.Random(0)
    parts = [["".join(rng.choices("abcd", k=rng.randint(1, 7))) for _ in range(n)] for n in (30, 1)]
    texts = [prepare([" of/ADP ".join(line) for line in lines]) for lines in parts]
    usage = Usage.load(texts, language("en"))
    runs = ["a", "ab", "ab", "aa", "cab", "z", "abcdabcd"]
    lines = [line for part in parts for line in part]
    expected = [sum(s.startswith(run, n) for s in lines for n in range(len(s))) for run in runs]
    assert list(usage.count_runs(pd.Series(map(list, runs)).explode())) == expected
