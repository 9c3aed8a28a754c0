import random
from collections import Counter

from handmade import units


def strings(lines, code="es", **settings):
    table = units(lines, code, preset="strings", max_words=8, **settings).table
    found = table[(table["words"] > 1) & ~table["label"]]
    return dict(zip(found["text"], found["frequency"], strict=True))


def test_prepositions_and_articles_stand_inside_and_other_stop_words_cut():
    line = "volatilidad de/ADP el/DET precio y/CCONJ país importador/ADJ ,/PUNCT influir/VERB"
    found = strings([line] * 3, collocation_pmi=99)
    assert found == {"volatilidad de el precio": 3, "país importador": 3}


def test_a_set_phrase_may_open_with_a_stop_word_but_a_chance_pair_may_not():
    filler = [f"el/DET cosa{number} ./PUNCT" for number in range(40)]
    found = strings(["por/ADP ejemplo ./PUNCT", "el/DET país ./PUNCT"] * 3 + filler)
    assert found == {"por ejemplo": 3}


def test_untagged_text_agrees_with_naive_counting():
    rng = random.Random(0)
    lines = [rng.choices("abcdef", k=rng.randint(1, 6)) for _ in range(60)] + [[*"uvwxyz"]] * 3
    counts = Counter(
        " ".join(line[start:end])
        for line in lines
        for start in range(len(line))
        for end in range(start + 2, len(line) + 1)
    )
    expected = {
        run: count
        for run, count in counts.items()
        if count >= 3 and not any(run in each != run and counts[each] == count for each in counts)
    }
    tagged = [" ".join(f"{word}/WORD" for word in line) + " ./PUNCT" for line in lines]
    assert "u v w x y z" in expected
    assert strings(tagged, "yo", min_pmi=-99) == expected
