"""The user's `.vec` files."""

import gzip
import zipfile

import numpy as np
import pytest

from pivotlex.errors import InputError
from pivotlex.settings.corpora import VectorSource
from pivotlex.terms.units import read_units
from pivotlex.vectors.embeddings import WordVectors
from pivotlex.vectors.pretrained import save_pretrained_vectors

BODY = "포도주 0.5 -1\nNew\u00a0York 2e-1 3\nnull 1 2\n"
EXPECTED = {"포도주": [0.5, -1], "new york": [0.2, 3], "null": [1, 2]}


def read(folder, content, name="words.vec", max_words=100, **settings):
    if content is not None:
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    source = VectorSource(path=folder / name, language="ko", **settings)
    save_pretrained_vectors(source, max_words, folder)
    space = WordVectors.load(folder)
    assert read_units(folder)["key"].tolist() == space.keys.tolist()
    return dict(zip(space.keys, space.vectors.astype(float).round(6).tolist(), strict=True))


@pytest.mark.parametrize(
    "content",
    [
        BODY,
        f"3 2\n{BODY}",
        f"\ufeff3 2\n{BODY}\n\n".replace("\n", "\r\n"),
        BODY.replace("\n", " \n").rstrip("\n"),
        BODY.replace(" ", "\t"),
        BODY.replace(" ", "  "),
        BODY.replace("\u00a0", " "),
        f"2024 1 1\n</s> 1 1\n, 1 1\n\u00a0 1 1\n 1 1\nzero 0 0\n{BODY}",
        gzip.compress(BODY.encode(), mtime=0),
        BODY.encode("utf-16"),
    ],
    ids=range(10),
)
def test_every_form_gives_the_same_vectors(tmp_path, content):
    assert read(tmp_path, content) == EXPECTED
    assert read_units(tmp_path)["text"].tolist() == ["포도주", "New York", "null"]


def test_small_numbers_are_read_exactly(tmp_path):
    vectors = np.random.default_rng(0).normal(scale=1e-4, size=(3, 20)).astype(np.float32)
    rows = (" ".join([word, *map(str, row)]) for word, row in zip("abc", vectors, strict=True))
    read(tmp_path, "\n".join(["3 20", *rows]))
    assert (WordVectors.load(tmp_path).vectors == vectors).all()


def test_the_first_spelling_wins_and_reading_stops_at_the_cap(tmp_path):
    content = "vin 1 0\nVin 0 1\nŒuf 1 1\noeuf 2 2\npain 3 3\nbroken\n"
    assert read(tmp_path, content, max_words=3) == {"vin": [1, 0], "oeuf": [1, 1], "pain": [3, 3]}


def test_an_archive_must_name_one_file(tmp_path):
    with zipfile.ZipFile(tmp_path / "both.zip", "w") as archive:
        archive.writestr("ko.vec", BODY)
        archive.writestr("en.vec", "wine 1 1\n")
    with pytest.raises(InputError, match=r"2 files.*members"):
        read(tmp_path, None, "both.zip")
    assert read(tmp_path, None, "both.zip", members=["ko*"]) == EXPECTED


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no word with a vector"),
        ("0 2\n", "no word with a vector"),
        ("1200 2\na 1 2\n", "cut short: it has 1 of the 1,200 rows"),
        ("a 1 2\nb 1\n", "line 2: expected a word and 2 numbers"),
        ("2 2\na 1 2 3\n", "line 2: expected a word and 2 numbers"),
        ("just some text\n", "line 1: expected a word and its numbers"),
        ("a 0,5 1,5\n", "line 1: .*'0,5'"),
        ("a 1 2\nb nan 1\n", "line 2: nan is no finite number"),
        ("a 1e99 2\n", "line 1: 1e99 is no finite number"),
        ("a 1 2\rb 3 4\r\n", "carriage return"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


def test_a_binary_model_and_a_wrong_checksum_are_refused(tmp_path):
    with pytest.raises(InputError, match="binary model"):
        read(tmp_path, b"1 1\na \x00\x00\x80?", "cc.ko.300.bin.gz")
    with pytest.raises(InputError, match="sha256"):
        read(tmp_path, BODY, sha256="0" * 64)
