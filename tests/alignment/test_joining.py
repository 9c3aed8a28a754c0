import pandas as pd

from pivotlex.alignment.joining import shared_lines


def segments(code, rows):
    return pd.DataFrame(rows, columns=[code, "en", "context"]).assign(document="")


SOURCE = segments(
    "de", [("offen", "Open", "state"), ("öffnen", "Open", "menu"), ("Tür", "Door", "")]
)
TARGET = segments("it", [("porta", "Door", ""), ("aprire", "Open", "menu"), ("via", "Way", "")])


def pairs(*known):
    return set(zip(*shared_lines(SOURCE, TARGET, "en", *known), strict=True))


def test_segments_join_only_in_the_same_context():
    assert pairs() == {(1, 1), (2, 0)}


def test_a_pair_of_the_direct_corpus_is_not_joined_again():
    direct = pd.DataFrame({"de": ["Tür"], "it": ["porta"], "context": "", "document": ""})
    assert pairs(direct) == {(1, 1)}
