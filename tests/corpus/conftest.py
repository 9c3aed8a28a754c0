import json
from itertools import count
from typing import NamedTuple

import pyarrow.parquet as pq
import pytest

from pivotlex.corpus.bitext import clean_bitext
from pivotlex.settings.corpora import Cleaning, CorpusSource


class Cleaned(NamedTuple):
    folder: object
    languages: tuple

    def rows(self, name="segments"):
        return pq.read_table(self.folder / f"{name}.parquet").to_pylist()

    def pairs(self, name="segments"):
        return {tuple(row[code] for code in self.languages) for row in self.rows(name)}

    @property
    def report(self):
        return json.loads((self.folder / "report.json").read_text(encoding="utf-8"))

    @property
    def dropped(self):
        return {reason: n for reason, n in self.report["dropped"].items() if n}


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("PIVOTLEX_CACHE", str(folder))
    return folder


@pytest.fixture
def clean(tmp_path_factory):
    """Cleans sources, each a path or a dictionary of settings."""
    root, numbers = tmp_path_factory.mktemp("cleaned"), count()

    def run(*sources, languages=("ko", "en"), cleaning=None, **options):
        folder = root / str(next(numbers))
        models = [CorpusSource.model_validate(source) for source in sources]
        clean_bitext(models, languages, cleaning or Cleaning(), folder, **options)
        return Cleaned(folder, languages)

    return run


@pytest.fixture
def moses(tmp_path):
    """Writes pairs as one file a language and returns the prefix."""

    def write(pairs, languages=("ko", "en"), name="corpus"):
        for code, side in zip(languages, zip(*pairs, strict=True), strict=True):
            (tmp_path / f"{name}.{code}").write_bytes("".join(f"{t}\n" for t in side).encode())
        return tmp_path / name

    return write
