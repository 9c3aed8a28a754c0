import pandas as pd

from pivotlex.alignment.joining import read_shared, shared_lines


def segments(code, rows):
    return pd.DataFrame(rows, columns=[code, "en", "context"]).assign(document="")


SOURCE = segments(
    "de", [("offen", "Open", "state"), ("öffnen", "Open", "menu"), ("Tür", "Door", "")]
)
TARGET = segments("it", [("porta", "Door", ""), ("aprire", "Open", "menu"), ("via", "Way", "")])


def pairs(*direct):
    return set(zip(*shared_lines(SOURCE, TARGET, "en", *direct), strict=True))


def test_segments_join_only_in_the_same_context():
    assert pairs() == {(1, 1), (2, 0)}


def test_only_shared_rows_are_read_and_they_keep_their_lines(monkeypatch, tmp_path):
    monkeypatch.setattr("pivotlex.alignment.joining._BATCH_ROWS", 2)
    SOURCE.to_parquet(tmp_path / "source")
    TARGET[::-1].to_parquet(tmp_path / "target", index=False)
    source, target = read_shared(tmp_path / "source", tmp_path / "target", "en")
    assert target["it"].to_dict() == {1: "aprire", 2: "porta"}
    assert set(zip(*shared_lines(source, target, "en"), strict=True)) == {(1, 1), (2, 2)}


def test_a_pair_of_the_direct_corpus_is_not_joined_again():
    direct = pd.DataFrame({"de": ["Tür"], "it": ["porta"], "context": "", "document": ""})
    assert pairs(direct) == {(1, 1)}
