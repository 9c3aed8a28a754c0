from handmade import records, tagged

from pivotlex.settings.languages import language
from pivotlex.teaching.corrections import corrected
from pivotlex.teaching.teacher import Teacher


def second_words(code, pairs):
    pairs = [*pairs, *((f"x/DET w{n}", f"the/DET v{n}") for n in range(40))]
    own, other = map(tagged, zip(*pairs, strict=True))
    lines = records(corrected(own, language(code), Teacher(other, language("en"))))
    return [(line[1].lemma, line[1].tag) for line in lines]


def test_a_lone_adjective_that_a_noun_translates_is_a_noun():
    noun = ("las/DET tostadas/ADJ/tostado ./PUNCT", "the/DET toast")
    adjective = ("la/DET roja/ADJ/rojo ./PUNCT", "the/DET red/ADJ one/PRON")
    found = second_words("es", [noun, adjective] * 3)
    assert found[:2] == [("tostada", "NOUN"), ("rojo", "ADJ")]


def test_a_plural_is_a_headword_only_if_it_is_not_translated_as_one():
    mass = ("les/DET déchets//déchet//Number=Plur", "the/DET waste")
    counted = ("les/DET dents//dent//Number=Plur", "the/DET teeth//tooth")
    found = second_words("fr", [mass, counted] * 12 + [("un/DET croc", "a/DET tooth")] * 3)
    assert found[:2] == [("déchets", "NOUN"), ("dent", "NOUN")]
