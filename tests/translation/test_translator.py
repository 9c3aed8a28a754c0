"""Whole systems, trained in this process on a small grammar in English, Spanish and Catalan."""

import random
from functools import cache

import pytest

from pivotlex.errors import InputError
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import Source
from pivotlex.settings.translation import Cascade, Glossary, Tuning
from pivotlex.tagging.text import Analysis, TaggedText
from pivotlex.translation.decoding.batch import Batch
from pivotlex.translation.glossary.enforcement import decide_uses
from pivotlex.translation.glossary.marking import GlossaryEntries
from pivotlex.translation.language_models.word_classes import (
    commonest_analyses,
    estimate_class_model,
)
from pivotlex.translation.pivoting.pseudo_corpus import join_pairs, translate_pivot
from pivotlex.translation.text.pairs import (
    deal_messages,
    input_file,
    load_pairs,
    read_input,
    save_pairs,
    table_of,
)
from pivotlex.translation.text.tokenised import TokenisedText
from pivotlex.translation.translator import translate_lines
from pivotlex.translation.tuning import tune

CODES = ("en", "es", "ca")
VERBS = ["open abre obre", "close cierra tanca", "save guarda desa", "move mueve mou"]
NOUNS = ["file fichero fitxer", "book libro llibre", "game juego joc", "tree árbol arbre"]
ARTICLES = ["the el el", "one un un", "this este aquest"]
ADJECTIVES = ["new nuevo nou", "old viejo vell", "red rojo vermell", "big gordo gran"]
EN_CA = Direction("en", "ca")


def sentences(seed, count):
    rng, texts = random.Random(seed), {code: [] for code in CODES}
    for _ in range(count):
        verb, noun, adjective = (rng.choice(words).split() for words in (VERBS, NOUNS, ADJECTIVES))
        article = rng.choice(ARTICLES).split()
        end, is_plain = rng.choice([".", "", f", {rng.randrange(99)}."]), rng.random() < 0.4
        for n, code in enumerate(CODES):
            group = [noun[n]] if is_plain else [noun[n], adjective[n]][:: 1 if n else -1]
            line = " ".join([verb[n].title(), article[n], *group]) + end
            texts[code].append(line.replace("el arbre", "l'arbre"))
    return texts


@pytest.fixture(scope="module")
def train(train_on):
    return cache(lambda *arguments: train_on(sentences(0, 600), *arguments))


@pytest.fixture(params=["phrases", "tuples", "cascade"])
def translate(request, train):
    if request.param == "cascade":
        systems = [train("en", "es"), train("es", "ca", "tuples")]
    else:
        systems = [train("en", "ca", request.param)]
    return lambda lines, **more: translate_lines(lines, systems, reranking=Cascade(), **more)


@pytest.fixture
def terms_of(train):
    return lambda path, **settings: GlossaryEntries.of(
        decide_uses(Glossary(path=str(path), **settings), [train("en", "ca")])
    )


def test_it_learns_words_their_order_and_their_spacing(translate):
    texts = sentences(1, 50)
    assert translate(texts["en"]) == texts["ca"]


def test_what_is_no_known_word_is_carried_over(translate):
    cases = {
        "": "",
        " \t": " \t",
        "?!… -- 42": "?!… -- 42",
        "%s: {name}": "%s: {name}",
        "\t open  the file\r": "\t obre el fitxer",
        "Open the file. Close the book.": "Obre el fitxer. Tanca el llibre.",
        "OPEN THE FILE, %s.": "OBRE EL FITXER, %s.",
        "Open the Book": "Obre el Llibre",
        "Open the file, 1,024.5.": "Obre el fitxer, 1,024.5.",
        "Save the file %2$s (%1$d)": "Desa el fitxer %2$s (%1$d)",
        'Open the <a href="the file">book</a>.': 'Obre el <a href="the file">llibre</a>.',
        "Zyx 한국어 iPod": "Zyx 한국어 iPod",
        "Open the file new_file.txt": "Obre el fitxer new_file.txt",
    }
    assert dict(zip(cases, translate(list(cases)), strict=True)) == cases
    assert translate([]) == []


def test_a_very_long_line(translate):
    texts = sentences(2, 300)
    line, wanted = (" ".join(s.rstrip(".") + "." for s in texts[code]) for code in EN_CA)
    assert translate([line]) == [wanted]


def test_placeholders_and_tags_keep_their_order_whatever_the_weights(train, monkeypatch):
    system = train("en", "ca")
    weights = system.weights.copy()
    weights[system.feature_names.index("distance")] = 50
    monkeypatch.setattr(system, "weights", weights)
    (made,) = translate_lines(["open %s book %d <b> old file </b> new game"], [system])
    assert made.index("joc") < made.index("nou") or made.index("llibre") < made.index("obre")
    order = ["%s", "%d", "<b>", "fitxer", "</b>", "joc"]
    assert sorted(order, key=made.index) == order


def test_neither_threads_nor_neighbours_change_a_translation(train):
    rng, words = random.Random(0), " ".join(sentences(0, 20)["en"]).split()
    lines, systems = [" ".join(rng.choices(words, k=5)) for _ in range(1200)], [train("en", "ca")]
    assert translate_lines(lines, systems, 2)[::-7] == translate_lines(lines[::-7], systems)


def test_a_pseudo_corpus_is_the_same_in_any_number_of_shards(train, tmp_path_factory):
    corpus, texts = tmp_path_factory.mktemp("corpus"), sentences(4, 10)
    save_pairs(table_of({code: texts[code] for code in ("en", "es")}), corpus)
    for count in (1, 3, 11):
        joined, *shards = (tmp_path_factory.mktemp("shard") for _ in range(count + 1))
        for number, shard in enumerate(shards):
            translate_pivot(corpus, train("es", "ca", "tuples"), "en", number, count, 1, shard)
        join_pairs(shards, ("ca", "en"), joined)
        for code in EN_CA:
            assert load_pairs(joined)[code].to_pylist() == texts[code]


def test_tuning_repairs_bad_weights(train, monkeypatch):
    system, texts = train("en", "ca"), sentences(3, 100)
    weights = system.weights.copy()
    weights[system.feature_names.index("distance")] = 2
    monkeypatch.setattr(system, "weights", weights)
    assert translate_lines(texts["en"], [system]) != texts["ca"]
    system.weights = tune(system, texts["en"], texts["ca"], Tuning(), 1)
    assert translate_lines(texts["en"], [system]) == texts["ca"]


def test_a_glossary_enforces_sure_entries_and_fills_gaps_with_others(translate, terms_of, tmp_path):
    rows = ["red book\tcodi civil\t1", "game\tpartida\t0.9", "dog\tgos\t0.5"]
    rows += ["dog\tca\t0.4", "cat\tgat\t0.01"]
    (path := tmp_path / "lexicon.tsv").write_text("source\ttarget\tscore\n" + "\n".join(rows))
    cases = {
        "Open the red book.": "Obre el codi civil.",
        "Red book": "Codi civil",
        "red book": "codi civil",
        "Open the game.": "Obre el joc.",
        "Move the dog.": "Mou el gos.",
        "dogs": "gos",
        "cat": "cat",
    }
    made = translate(list(cases), terms=terms_of(path))
    assert dict(zip(cases, made, strict=True)) == cases


def test_a_list_without_scores_is_enforced_unless_the_bar_is_raised(terms_of, tmp_path):
    (path := tmp_path / "terms.csv").write_text("ca,en\npartida,game\n")
    assert terms_of(path) == ({"game": "partida"}, {})
    assert terms_of(path, enforce_from=2) == ({}, {"game": "partida"})


def test_a_words_class_is_its_commonest_tag(tmp_path):
    tags = [("Open", "VERB"), ("open", "VERB"), ("open", "ADJ"), ("file", "NOUN")]
    tagged = [[(0, Analysis(form, form.lower(), tag))] for form, tag in tags]
    TaggedText.collect([form for form, _ in tags], tagged).save(tmp_path)
    assert commonest_analyses(["Open", "zyx"], tmp_path, "lemma") == {"Open": "open"}
    model = estimate_class_model(TokenisedText.of([["open", "file", "zyx"]]), 2, tmp_path)
    assert model.vocabulary[3:] == ["VERB", "NOUN", "a-yx"]


@pytest.mark.parametrize(
    ("content", "count"),
    [
        (b"", 0),
        (b"\n", 1),
        (b"a\r\rb\r", 3),
        (b"a\rb\nc", 2),
        (b"\xef\xbb\xbfa\r\n\r\nb", 3),
        ("a\n\u2028b\n\n".encode("utf-16"), 3),
    ],
)
def test_input_has_as_many_lines_as_its_file(content, count, tmp_path):
    (path := tmp_path / "text").write_bytes(content)
    assert len(read_input(input_file(Source(path=path)), None, EN_CA)) == count


def test_a_reference_of_another_length_is_refused(tmp_path):
    (text := tmp_path / "text").write_text("a\nb\n")
    (reference := tmp_path / "reference").write_text("a\n")
    with pytest.raises(InputError, match=r"has 2 lines .* has 1"):
        read_input(input_file(Source(path=text)), Source(path=reference), EN_CA)


def test_dealt_messages_share_no_pivot_text():
    bitexts = [
        table_of({"en": [f"en{n}" for n in numbers], code: [f"{code}{n % 90}" for n in numbers]})
        for code, numbers in (("ca", range(40)), ("es", range(100)))
    ]
    parts = deal_messages(bitexts, ["ca", "es", "en"], 5)
    pivots = [text for part in parts.values() for text in part["es"].to_pylist()]
    assert len(pivots) == len(set(pivots)) == 90
    assert all(row["ca"][2:] == row["es"][2:] for row in parts["test"].to_pylist())
    assert (len(parts["test"]), parts["first"].column_names) == (5, ["ca", "es"])


def test_only_the_reviewed_entries_of_a_built_lexicon_are_enforced(terms_of, tmp_path):
    rows = ["source target rank score reviewed", "can llauna 1 1.12 ", "game partida 1 1 yes"]
    (path := tmp_path / "bootstrap.tsv").write_text("\n".join(rows).replace(" ", "\t") + "\n")
    assert terms_of(path) == ({"game": "partida"}, {"can": "llauna"})


def test_acronyms_in_a_script_without_case_are_no_shouting():
    lines = ["USB 또는 HDMI 케이블", "USB OR HDMI"]
    assert Batch.read(lines, "ko", set(), set()).is_all_caps.tolist() == [False, True]
