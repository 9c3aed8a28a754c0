"""A user's term list: reading it, and finding its terms in a text."""

import numpy as np
import pyarrow as pa
import pytest

from pivotlex.errors import InputError
from pivotlex.lexicon.term_list import read_term_list
from pivotlex.settings.corpora import Source
from pivotlex.settings.languages import language
from pivotlex.settings.stages import Tagging, TermIdentification
from pivotlex.tagging.tag import tag_lines
from pivotlex.terms.units import find_units
from pivotlex.terms.wanted import add_wanted, read_wanted


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "null\r\n\r\n oui,\u00a0mais \r\nsource\r\nnull"),
        ("a.csv", '\ufeffTerm\nnull\n"oui, mais"\nsource\n'),
        ("a.csv", "null\noui, mais\nsource\n"),
        ("a.csv", "My terms\nid;note;French\n1;a;null\n2;b;oui, mais\n3;c;source\n"),
        ("a.tsv", "1\tnull\n2\toui, mais\n3\tsource\n"),
    ],
)
def test_a_list_as_people_save_it(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert read_term_list(Source(path=tmp_path / name), "fr") == ["null", "oui, mais", "source"]


@pytest.mark.parametrize(
    ("text", "message"), [("\n", "no term"), ("a,b\nc,d", "line 1: .* column")]
)
def test_an_unclear_list_is_refused(tmp_path, text, message):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        read_term_list(Source(path=tmp_path / "a.csv"), "fr")


def test_a_phrase_with_a_verb_is_cited_as_typed(tmp_path):
    text = tag_lines(pa.array(["아이가 손을 씻으며 웃었다."]), "ko", Tagging())
    before = find_units(text, language("ko"), TermIdentification())
    units = add_wanted(before, text, language("ko"), ["손을 씻다"], tmp_path)
    assert units.table["text"].tolist() == [*before.table["text"], "손을 씻다"]


def test_wanted_terms_become_units_with_each_occurrence_once(tmp_path):
    lines = [
        "Il perd sa carte de crédit, hélas, dans le grand jardin.",
        "Carte de crédit",
        "Les cartes de crédit, disait-il, se perdent au fur et à mesure que le jardin pousse.",
        "Voici, dans ce jardin, un très bel abricot",
        "sec, et rien de plus dans ce jardin.",
    ]
    text, french = tag_lines(pa.array(lines), "fr", Tagging(backend="plain")), language("fr")
    before = find_units(text, french, TermIdentification(min_count=9))
    terms = ["CARTES DE CRÉDIT", "carte de crédit", "au fur et à mesure", "Abricots", "abricot sec"]
    units = add_wanted(before, text, french, terms, tmp_path)
    keys = read_wanted([tmp_path]).set_index("term")["key"]
    table = units.table.set_index("key").loc[keys[terms[:4]]]
    assert table["text"].tolist() == [*["carte de crédit"] * 2, "au fur et à mesure", "abricot"]
    assert table["frequency"].tolist() == [3, 3, 1, 1]
    assert not table["label"].any()
    # A term never runs across lines, so this one is known only by its parts.
    unseen = units.table.set_index("key").loc[keys["abricot sec"]]
    assert (unseen["frequency"], unseen["constituents"]) == (0, ["abricot", "sec"])
    assert (
        np.bincount(units.unit, minlength=len(units.table)).tolist()
        == units.table["frequency"].tolist()
    )
    assert (np.diff(units.first) >= 0).all()
