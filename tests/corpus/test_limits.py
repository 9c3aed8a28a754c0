"""Past a limit, the refusal comes early and says what to do."""

import gzip

import numpy as np
import pytest

from pivotlex.errors import InputError
from pivotlex.formats.files import LONGEST_LINE, InputFile
from pivotlex.settings.corpora import Source
from pivotlex.tagging import concatenation


def lines_of(path, **settings):
    return InputFile(path.name, path, Source(path=str(path), **settings)).lines()


def test_an_endless_line_is_refused_before_its_end_is_read(tmp_path):
    path = tmp_path / "news.en.gz"
    megabyte = gzip.compress(b"word " * 200_000, mtime=0)
    # The file is cut short, which a reader that went on for the 2 GB would report instead.
    path.write_bytes(gzip.compress(b"one\ntwo\n", mtime=0) + megabyte * 2000 + megabyte[:50])
    with pytest.raises(InputError, match=r"news.en.gz, line 3 has more than 10,000,000 characters"):
        list(lines_of(path))


def test_the_longest_line_passes_and_a_longer_one_does_not(tmp_path):
    path = tmp_path / "news.en"
    path.write_text(f"one\n{'a' * LONGEST_LINE}\ntwo\n")
    assert list(map(len, lines_of(path))) == [3, LONGEST_LINE, 3]
    path.write_text(f"one\n{'a' * LONGEST_LINE}a\ntwo\n")
    with pytest.raises(InputError, match="line 2 has more"):
        list(lines_of(path))


def test_a_file_that_is_too_large_is_refused_before_its_first_line(tmp_path):
    path = tmp_path / "news.en"
    path.write_text("a line\n" * 1_000_000)
    with pytest.raises(InputError, match="raise its `max_unpacked_gb`"):
        next(lines_of(path, max_unpacked_gb=0.006))


@pytest.mark.parametrize("limit", ["MOST_TOKENS", "MOST_FORMS"])
def test_too_much_text_is_refused_at_the_part_that_passes_the_limit(monkeypatch, limit):
    monkeypatch.setattr(concatenation, limit, 2)
    arrays = np.zeros(1, np.int32), np.ones(1, bool), np.array([0, 1])
    parts = iter([([form], *arrays) for form in "abcde"])
    with pytest.raises(InputError, match="give the corpus a `sample`"):
        concatenation.concatenate(parts)
    assert len(list(parts)) == 2
