"""Builds from dictionaries and from comparable text, with planted answers."""

import random

import pytest
from planning import load_workflow
from planted import (
    PIVOT,
    SOURCE,
    TARGET,
    accuracy,
    answers,
    read,
    run,
    sentences,
    words,
    write_corpus,
)

from pivotlex import api
from pivotlex.errors import InputError
from pivotlex.representations.dictionaries import save_dictionaries
from pivotlex.settings.corpora import DictionarySource

LEXICONS = f"out/lexicons/{SOURCE}-{TARGET}"


def write_pairs(path, pairs):
    path.write_text("".join(f"{one}\t{other}\n" for one, other in pairs), "utf-8")
    return path


def build(folder, *options):
    return run("pivotlex", "build", SOURCE, TARGET, *options, "-o", "out", cwd=folder)


def test_two_dictionaries_alone_are_joined_by_their_shared_pivots(tmp_path):
    write_pairs(tmp_path / "de-en.tsv", [("Bank", "bank"), ("Bank", "Bench"), ("Nil", "null")])
    into_french = [("bank", "banque"), ("bank", "rive"), ("shore", "rive"), ("null", "nul")]
    write_pairs(tmp_path / "en-fr.tsv", [*into_french, ("bench", "banc"), ("bank", "banc")])
    config = {"directions": ["de-fr"], "dictionaries": sorted(tmp_path.iterdir())}
    (lexicon,) = api.build(config, tmp_path / "out")
    assert lexicon.name == "dictionary-pivot.tsv"
    assert read(lexicon).to_numpy().tolist() == [
        ["Bank", "banc", 1, 1],
        ["Bank", "banque", 2, 0.66667],
        ["Bank", "rive", 3, 0.5],
        ["Nil", "nul", 1, 1],
    ]


def test_a_dictionary_must_name_its_languages(tmp_path):
    source = DictionarySource(path=write_pairs(tmp_path / "words.tsv", [("Haus", "house")]))
    with pytest.raises(InputError, match="which languages"):
        save_dictionaries([source], "de", [], tmp_path)


def test_dictionaries_join_the_words_that_the_corpora_translate_differently(tmp_path):
    """The target's corpus has other pivot words for ten concepts; only a dictionary knows both."""
    write_corpus(tmp_path / "one", (SOURCE, PIVOT), sentences(1, 500))
    write_corpus(tmp_path / "two", (TARGET, PIVOT), sentences(2, 500))
    text = (tmp_path / f"two.{PIVOT}").read_text()
    for word, synonym in zip(words(PIVOT)[:10], words("synonyms"), strict=False):
        text = text.replace(word, synonym)
    (tmp_path / f"two.{PIVOT}").write_text(text)
    options = ["--corpus=one", "--corpus=two"]
    for code in (SOURCE, TARGET):
        pairs = zip(words(code), words(PIVOT), strict=True)
        options.append(f"--dictionary={write_pairs(tmp_path / f'{code}-{PIVOT}.tsv', pairs)}")
    build(tmp_path, *options[:2])
    assert 0.85 < accuracy(read(tmp_path / LEXICONS / "ranked.tsv")) < 0.93
    build(tmp_path, *options)
    assert accuracy(read(tmp_path / LEXICONS / "ranked.tsv")) > 0.99


def test_comparable_text_and_a_seed_give_the_other_words(tmp_path):
    """Each word keeps its own company, in two texts that share no sentence."""
    draws, concepts = random.Random(0), range(len(answers()))
    company = [draws.sample(concepts, 6) for _ in concepts]
    for code in (SOURCE, TARGET):
        lines = [[c, *draws.sample(company[c], 3)] for c in draws.choices(concepts, k=4000)]
        write_corpus(tmp_path / "news", [code], lines)
    seed = dict(list(answers().items())[:60])
    write_pairs(tmp_path / "seed.tsv", seed.items())
    build(tmp_path, f"--text=news.{SOURCE}", f"--text=news.{TARGET}", "--seed=seed.tsv")
    entries = read(tmp_path / LEXICONS / "ranked.tsv")
    assert accuracy(entries) > 0.95
    unseen = entries[entries["source"].isin(answers().keys() - seed)]
    right = unseen["source"].map(answers()) == unseen["target"]
    assert unseen.loc[right, "score"].median() > 5 * unseen.loc[~right, "score"].median()
    word = unseen["source"].iloc[0]
    assert answers()[word] in run("pivotlex", "lookup", tmp_path / "out", word).stdout


@pytest.mark.parametrize(
    ("texts", "more", "message"),
    [
        ([SOURCE, TARGET], {}, "give some with --seed"),
        ([SOURCE], {}, f"there is no text in {TARGET}"),
        ([SOURCE, TARGET], {"methods": ["dictionary-pivot"]}, "give two with --dictionary"),
        ([SOURCE, TARGET], {"methods": ["lexical-table"]}, "needs a corpus of"),
        ([SOURCE, TARGET], {"methods": ["pivot-context"]}, "do not connect"),
    ],
)
def test_a_missing_input_is_named_before_any_work(tmp_path, texts, more, message):
    write_corpus(tmp_path / "news", texts, sentences(1, 5))
    config = {"directions": [[SOURCE, TARGET]], "texts": sorted(tmp_path.iterdir()), **more}
    with pytest.raises(InputError, match=message):
        load_workflow(config)


def test_an_input_that_no_method_reads_is_named(tmp_path):
    corpus = write_corpus(tmp_path / "direct", (SOURCE, TARGET), sentences(1, 5))
    config = {"directions": [[SOURCE, TARGET]], "corpora": [corpus], "texts": [tmp_path / "a.yo"]}
    with pytest.raises(InputError, match="is no file"):
        load_workflow(config)
    write_corpus(tmp_path / "a", [SOURCE], sentences(1, 5))
    (warning,) = load_workflow(config).plan.inventory.warnings()
    assert "a.yo is not used by ranked" in warning
