import numpy as np
import pandas as pd
import pytest

from pivotlex.ranker.composition.joints import Joints, joined, joint_of
from pivotlex.ranker.features.parts import padded_parts
from pivotlex.settings.languages import language


@pytest.mark.parametrize(
    ("code", "term", "words", "others", "expected"),
    [
        ("fr", "pot de fleurs", "pot fleur", "sac pomme", "sac de pommes"),
        ("fr", "goutte d'eau", "goutte eau", "gousse ail", "gousse d'ail"),
        ("ru", "красная роза", "красный роза", "белый лилия", "белая лилия"),
        ("de", "Liebeslied", "Liebe Lied", "Frieden Taube", "Friedenstaube"),
        ("de", "Liebeslied", "Liebe Lied", "Frieden CD", "FriedensCD"),
        ("ja", "猫の耳", "猫 耳", "犬 鼻", "犬の鼻"),
    ],
)
def test_a_terms_joint_joins_other_words(code, term, words, others, expected):
    joint = joint_of(term, *words.split(), language(code))
    assert joined(words.split(), [joint]) == term
    assert joined(others.split(), [joint]) == expected


def test_a_term_that_its_words_do_not_spell_has_no_joint():
    assert joint_of("pomme de terre", "pomme", "jardin", language("fr")) is None


def compose(terms, left, right):
    """`terms` maps each term to its words. An adjective ends in a slash."""
    words = sorted({word for each in terms.values() for word in each.split()} | {left, right})
    entries = pd.DataFrame({"text": [word.rstrip("/") for word in words] + list(terms)}).assign(
        pos=["ADJ" if word[-1] == "/" else "NOUN" for word in words] + ["NOUN"] * len(terms),
        words=[1] * len(words) + [2] * len(terms),
        pattern="NN",
        frequency=9,
        alone=0.5,
        capitalised=0.0,
    )
    parts = np.array([words.index(word) for each in terms.values() for word in each.split()])
    wholes = np.repeat(np.arange(len(words), len(entries)), 2)
    joints = Joints(entries, padded_parts(wholes, parts, len(entries)), language("fr"))
    choice = joints.choose(*(np.array([words.index(word)]) for word in (left, right)), 1)
    return joined([left.rstrip("/"), right.rstrip("/")], choice.joints[0])


def test_the_link_follows_the_next_words_first_letter():
    terms = {f"pot de {word}": f"pot {word}" for word in ("miel", "lait", "sel", "moutarde")}
    terms |= {f"verre d'{word}": f"verre {word}" for word in ("eau", "eucalyptus")}
    assert compose(terms, "flacon", "encre") == "flacon d'encre"
    assert compose(terms, "flacon", "menthe") == "flacon de menthe"


def test_an_adjective_agrees_as_the_nouns_other_terms_show():
    terms = {"pomme verte": "pomme vert/", "pomme noire": "pomme noir/", "olive dure": "olive dur/"}
    terms |= {"raisin vert": "raisin vert/", "raisin noir": "raisin noir/", "pain dur": "pain dur/"}
    assert compose(terms, "pomme", "dur/") == "pomme dure"
    assert compose(terms, "raisin", "dur/") == "raisin dur"
