from itertools import product

import pandas as pd
import pytest
from planning import load_workflow

from pivotlex.evaluation.draws import is_query, scored_queries
from pivotlex.evaluation.seeds import read_word_pairs
from pivotlex.settings.codes import Direction
from pivotlex.settings.evaluation import Evaluation, GoldSource

WORDS = ["".join(letters) for letters in product("bdfgklmnps", "aeiouy", "bdfgklmnps")]
QUERIES = pd.DataFrame(
    {
        "source": WORDS,
        "kind": ["word"] * 450 + ["term"] * 150,
        "band": ["high"] * 400 + ["low"] * 200,
        "attested": [True, False] * 300,
    }
)


def sample(queries=QUERIES, **settings):
    return scored_queries(queries, Evaluation(sample=100, **settings))


def test_a_sample_has_so_many_words_of_each_band_and_every_term():
    sizes = sample(attested_only=True).value_counts(["kind", "band", "attested"]).to_dict()
    assert sizes == {
        ("word", "high", True): 100,
        ("word", "low", True): 25,
        ("term", "low", True): 75,
    }


def test_a_sample_depends_on_its_seed_and_not_on_the_order():
    drawn = set(sample()["source"])
    assert drawn == set(sample(QUERIES[::-1])["source"])
    assert drawn != set(sample(sample_seed=1)["source"])


def test_a_share_of_a_dictionary_is_gold_and_exactly_the_rest_is_the_seed(tmp_path):
    (tmp_path / "all.tsv").write_text("".join(f"{word}\tx{word}\n" for word in WORDS))
    gold, direction = GoldSource(path=tmp_path / "all.tsv", share=0.25), Direction("de", "it")
    config = {"directions": [direction], "gold": [gold.model_dump()], "methods": []}
    workflow = load_workflow(config)
    wildcards = workflow.plan.graph.defaults | {"direction": direction}
    seed = read_word_pairs(workflow.seed_lists(wildcards, {"seed"}), direction, without=[gold])
    queries = {word for word in WORDS if is_query(word, gold)}
    assert len(queries) == pytest.approx(150, abs=30)
    assert {source for source, _ in seed} == set(WORDS) - queries
    assert workflow.seed_lists(wildcards, {"optional seed"}) == []
