"""Two small translation memories, and an index of them that these tests share."""

import subprocess
import sys
from collections.abc import Callable
from itertools import permutations
from pathlib import Path

import pandas as pd
import pytest
from lxml import etree
from lxml.builder import E

from pivotlex.corpus.bitext import SEGMENTS, clean_bitext
from pivotlex.lookup.indexing import IndexContents, write_index
from pivotlex.settings.corpora import Cleaning, CorpusSource
from pivotlex.settings.languages import language
from pivotlex.settings.stages import Tagging, TermIdentification
from pivotlex.tagging.tag import tag_segments
from pivotlex.terms.units import find_units, read_units
from pivotlex.terms.vocabulary import merge_units

WORDS = [
    ("학교", "school", "école"),
    ("사과", "apple", "pomme"),
    ("기차", "train", "locomotive"),
    ("바다", "sea", "mer"),
    ("의자", "chair", "chaise"),
    ("정원", "garden", "jardin"),
    ("신용 카드", "credit card", "carte de crédit"),
    ("배", "ship", "navire"),
    ("배", "pear", "poire"),
]
# Seen once in Korean: a word, a phrase of no term pattern, and a word that nobody asks for.
RARE = [
    ("등대", "lighthouse", "phare"),
    ("푸른 하늘", "blue sky", "ciel bleu"),
    ("촛불", "candle", "bougie"),
]
# Cleaning takes these for no tags, though a browser would.
MARKUP = "=1+1 </script x><img/ src=x onerror=document.title='ran'>"
LEXICON = """source;target;rank;score;source_pos;target_pos;pivots
img;<b>null</b>;1;0.1;PROPN;NOUN;img
바다;mer;1;0.6;NOUN;NOUN;sea
배;navire;1;0.9;NOUN;NOUN;ship | boat
배;poire;2;0.7;NOUN;NOUN;pear
배;bateau;3;0.55;NOUN;NOUN;ship
배;jardin;4;0.01;NOUN;NOUN;
신용 카드;carte de crédit;1;0.85;NOUN;NOUN;credit card
의자;chaise;1;0.3;NOUN;NOUN;chair
학교;école;1;0.95;NOUN;NOUN;school
"""
TERMHOOD = [("신용카드", 5, 1), ("배", 2, 0), ("학교", 1, 2), ("의자", 0, 2), ("바다", -1, 2)]


def _memory(path: Path, code: str, pairs: list[tuple[str, str]]) -> None:
    def side(language: str, text: str) -> object:
        return E.tuv(E.seg(text), {"{http://www.w3.org/XML/1998/namespace}lang": language})

    units = (E.tu(side("en-US", english), side(code, text)) for text, english in pairs)
    path.write_bytes(etree.tostring(E.tmx(E.header(), E.body(*units), version="1.4")))


@pytest.fixture(scope="session")
def project(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("용어 집")
    couples = list(permutations(WORDS, 2))
    korean = [*couples, *zip(RARE, WORDS, strict=False)]
    french = [*couples, *((rare, word) for rare in RARE for word in WORDS)]
    _memory(
        folder / "korean.tmx",
        "ko-KR",
        [(f"{a[0]}, 그리고 {b[0]}도.", f"The {a[1]}, and the {b[1]}.") for a, b in korean]
        + [(f"{MARKUP} 사과", f"{MARKUP} apple")],
    )
    _memory(
        folder / "french.tmx",
        "fr-FR",
        [(f"Voici {a[2]}, et {b[2]}.", f"Here is a {a[1]}, and a {b[1]}.") for a, b in french]
        + [(f"Untranslated {number}",) * 2 for number in range(150)],
    )
    (folder / "terms.txt").write_text(
        "등대\n푸른 하늘\n신용카드\n학교도\n우주선\n우주 비행사\n", "utf-8"
    )
    return folder


@pytest.fixture(scope="session")
def pivotlex(project: Path) -> Callable[..., subprocess.CompletedProcess[str]]:
    def run(*arguments: str | Path, check: bool = True) -> subprocess.CompletedProcess[str]:
        command = [str(Path(sys.executable).with_name("pivotlex")), *map(str, arguments)]
        done = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")
        assert not (check and done.returncode), done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def indexed(project: Path) -> Path:
    """A folder as a build leaves it, made without the workflow around a lexicon with evidence."""
    folder, sides = project / "indexed", []
    for code, name in (("ko", "korean.tmx"), ("fr", "french.tmx")):
        work = {part: folder / "work" / code / part for part in ("bitext", code, "en")}
        clean_bitext([CorpusSource(path=project / name)], ("en", code), Cleaning(), work["bitext"])
        for each in (code, "en"):
            work[each].mkdir()
            tagging = Tagging(backend="plain", backends={"ko": "kiwi"})
            text = tag_segments(work["bitext"] / SEGMENTS, each, tagging)
            text.save(work[each])
            find_units(text, language(each), TermIdentification()).save(work[each])
        own, other, bitext = (str(work[part]) for part in (code, "en", "bitext"))
        sides.append(
            {"language": code, "other_language": "en", "bitext": bitext}
            | {"tagged": own, "units": own, "other_units": other}
        )
    vocabulary = folder / "work" / "vocabulary.parquet"
    merge_units([read_units(folder / "work/ko/ko")], language("ko")).to_parquet(vocabulary)
    for part in ("lexicons/ko-fr", "index"):
        (folder / part).mkdir(parents=True)
    lexicon = folder / "lexicons/ko-fr/ranked.tsv"
    lexicon.write_text(LEXICON.replace(";", "\t"), "utf-8")
    termhood = folder / "work" / "termhood.parquet"
    pd.DataFrame(TERMHOOD, columns=["key", "termhood", "consensus"]).to_parquet(termhood)
    contents = IndexContents(
        direction="ko-fr",
        method="ranked",
        sides=sides,
        vocabulary=str(vocabulary),
        min_count=2,
        marks=[("기차", "mer", False)],
        termhood=[str(termhood)],
    )
    write_index(lexicon, contents, folder / "index/ko-fr.sqlite")
    write_index(lexicon, contents, folder / "again.sqlite")
    return folder
