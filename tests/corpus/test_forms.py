"""Every form that a corpus can take gives the bytes that a clean file gives."""

import bz2
import csv
import gzip
import io
import lzma
import tarfile
import unicodedata
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import polib
import pytest

from pivotlex.corpus.sources import languages_of
from pivotlex.settings.corpora import CorpusSource

PAIRS = [
    ("고양이가 창가에서 잠을 잔다.", "The cat sleeps by the window."),
    ('"어서 와, 그가 말했다', '"Welcome, he said'),
    ("빵; 우유, 그리고 차를 샀다.", "I bought bread; milk, and tea."),
    ("널", "null"),
    ("숫자 아님", "nan"),
    ("해당 없음", "NA"),
    ("아니요", "no"),
    ("똠양꿍은 맵고 시다.", "Tom yum is hot & sour."),
]
KO, EN = ("".join(f"{text}\n" for text in side) for side in zip(*PAIRS, strict=True))


def sides(ko=KO, en=EN, names=("c.ko", "c.en"), encoding="utf-8", pack=bytes):
    return {name: pack(text.encode(encoding)) for name, text in zip(names, (ko, en), strict=True)}


def tsv(*top, rows=PAIRS):
    return "".join("\t".join(row) + "\n" for row in [*top, *rows])


def quoted(*top, rows=PAIRS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([*top, *rows])
    return text.getvalue()


def workbook(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def tmx(ko="ko", en="en", attribute="xml:lang", extra="", encoding="UTF-8", code=""):
    units = "".join(
        f'<tu>{extra}<tuv {attribute}="{en}"><note>Hi</note><seg>{code}{escape(e)}</seg></tuv>\n'
        f'<tuv {attribute}="{ko}"><seg><hi>{escape(k)}</hi>{code}</seg></tuv></tu>\n'
        for k, e in PAIRS
    )
    return (
        f'<?xml version="1.0" encoding="{encoding}"?>\n<!DOCTYPE tmx SYSTEM "tmx14.dtd">\n'
        f'<tmx version="1.4"><header srclang="en"/><body>\n{units}</body></tmx>'
    )


def xliff(opening, unit, closing):
    return opening + "".join(unit.format(ko=escape(k), en=escape(e)) for k, e in PAIRS) + closing


XLIFF_1 = (
    '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">'
    '<file source-language="en-US" target-language="ko-KR"><body><group>'
    "<trans-unit><source>Alone</source></trans-unit>"
    '<trans-unit><source>Draft</source><target state="new">초안</target></trans-unit>'
)


def catalogue(language="ko"):
    entries = polib.POFile()
    entries.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Language": language}
    entries.extend(polib.POEntry(msgid=en, msgstr=ko) for ko, en in PAIRS)
    return entries


def conllu(text):
    return "".join(
        "".join(f"{n}\t{w}\t{w}\tX" + "\t_" * 6 + "\n" for n, w in enumerate(line.split(), 1))
        + "\n"
        for line in text.splitlines()
    )


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(files, mode):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=mode) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"./{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


HEADER = ("ko", "en")
NUMBERED = [(str(number), *pair, "checked") for number, pair in enumerate(PAIRS)]
CODES = '<bpt i="1">&lt;b&gt;</bpt><ph>{1}</ph><it pos="end">x</it><ept i="1">&lt;/b&gt;</ept>'
FORMS = {
    "bom": sides("\ufeff" + KO, "\ufeff" + EN),
    "crlf": sides(KO.replace("\n", "\r\n"), EN.replace("\n", "\r\n")),
    "utf-16": sides(encoding="utf-16"),
    "cp949": sides(encoding="cp949"),
    "decomposed": sides(unicodedata.normalize("NFD", KO)),
    "odd spaces": sides(KO.replace(" ", "\xa0"), EN.replace("e", "e\u200b").replace(" ", " \t")),
    "separators in lines": sides(KO.replace(" ", "\u2028"), EN.replace(" ", "\r")),
    "ragged ends": sides(KO.rstrip(), EN + "\n\n"),
    "gz": sides(names=("c.ko.gz", "c.en.gz"), pack=gzip.compress),
    "xz": sides(names=("c.ko.xz", "c.en.xz"), pack=lzma.compress),
    "bz2": sides(names=("c.ko.bz2", "c.en.bz2"), pack=bz2.compress),
    "upper-case codes": sides(names=("c.KO", "c.EN")),
    "regions": sides(names=("c.ko_KR", "c.en-US")),
    "three letters": sides(names=("c.kor", "c.eng")),
    "txt sides": sides(names=("c.ko.txt", "c.en.txt")),
    "hangul path": sides(names=("내 자료/말 뭉치.ko", "내 자료/말 뭉치.en")),
    "tsv": {"c.tsv": tsv(HEADER)},
    "tsv named": {"memory.ko-en.tsv": tsv()},
    "tsv named the other way round": {"en_US-ko_KR.tsv": tsv()},
    "tsv with roles": {"ko-en.tsv": tsv(("Source", "Target"))},
    "tsv with extra columns": {"ko-en.tsv": tsv(rows=NUMBERED)},
    "tsv from excel": {"ko-en.txt": quoted(HEADER, delimiter="\t").encode("utf-16")},
    "tsv with tabs in cells": {
        "c.tsv": quoted(HEADER, rows=[(k.replace(" ", "\t"), e) for k, e in PAIRS], delimiter="\t")
    },
    "tsv named like a side": {"ko-en.dev.txt": tsv()},
    "tsv gz": {"c.tsv.gz": gzip.compress(tsv(HEADER).encode(), mtime=0)},
    "csv": {"c.csv": quoted(("Korean", "English"))},
    "csv cp949": {"c.csv": quoted(("한국어", "영어")).encode("cp949")},
    "csv from a mac": {"c.csv": quoted(HEADER, lineterminator="\r")},
    "semicolons": {"c.csv": quoted(("Korean (South Korea)", "Target (en-US)"), delimiter=";")},
    "title": {"c.csv": quoted(["My memory"], ["Made", "today"], [], HEADER, ["", ""])},
    "extra columns": {"c.csv": quoted(("id", "KO", "en-US", "note"), rows=NUMBERED)},
    "cells of two lines": {
        "c.csv": quoted(HEADER, rows=[(k.replace(" ", "\n"), e) for k, e in PAIRS])
    },
    "xlsx": {"c.xlsx": workbook([["Notes"]], [["Title"], [], ("No", *HEADER), *NUMBERED])},
    "xlsx in two sheets": {"c.xlsx": workbook([HEADER, *PAIRS[:3]], [HEADER, *PAIRS[3:]])},
    "tmx": {"c.tmx": tmx()},
    "tmx as xml": {"c.xml": tmx("ko_KR", "EN-us", "lang")},
    "tmx with codes": {"c.tmx": tmx("kor", code=CODES + "&#x1E;")},
    "tmx in three languages": {"c.tmx": tmx(extra='<tuv xml:lang="fr"><seg>Oui</seg></tuv>')},
    "tmx utf-16": {"c.tmx": tmx(encoding="UTF-16").encode("utf-16")},
    "tmx euc-kr": {"c.tmx": tmx(encoding="EUC-KR").encode("cp949")},
    "xliff 1.2": {
        "c.xlf": xliff(
            XLIFF_1,
            '<trans-unit><source><g id="1">{en}</g><x id="2"/></source><target>{ko}<ph>%s</ph>'
            "</target><alt-trans><target>다른 것</target></alt-trans></trans-unit>",
            "</group></body></file></xliff>",
        )
    },
    "xliff 1.2 in sentences": {
        "c.sdlxliff": xliff(
            XLIFF_1,
            '<trans-unit><source>All</source><seg-source><mrk mtype="seg" mid="1">{en}</mrk>'
            '</seg-source><target><mrk mtype="seg" mid="1">{ko}</mrk></target></trans-unit>',
            "</group></body></file></xliff>",
        )
    },
    "xliff 2": {
        "c.xliff": xliff(
            '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en" '
            'trgLang="ko"><file><unit>',
            '<segment><source><pc id="1">{en}</pc></source><target>{ko}<ph id="2"/></target>'
            "</segment><ignorable><source> </source></ignorable>",
            "</unit></file></xliff>",
        )
    },
    "po": {"app.po": str(catalogue("ko_KR"))},
    "po named": {"ko.po": str(catalogue("")).replace("cat ", "cat\u2028")},
    "po with bom and crlf": {"app.po": "\ufeff" + str(catalogue()).replace("\n", "\r\n")},
    "po cp949": {"app.po": str(catalogue()).replace("UTF-8", "CP949").encode("cp949")},
    "mo": {"ko/LC_MESSAGES/app.mo": catalogue("").to_binary()},
    "conllu": sides(conllu(KO), conllu(EN), ("c.ko.conllu", "c.en.conllu")),
    "zip": {"c.zip": zipped({"README": "Hi", "__MACOSX/._c.tmx": "\0", "a/c.tmx": tmx()})},
    "tar": {"c.tar": tarred(sides(), "w")},
    "tgz": {"c.tgz": tarred(sides(), "w:gz")},
    "tar.xz in a zip": {"c.zip": zipped({"inner.tar.xz": tarred(sides(), "w:xz")})},
    "folder": {
        "one.tsv": tsv(HEADER, rows=PAIRS[:4]),
        "deep/two.csv": quoted(HEADER, rows=PAIRS[4:]),
        "README.txt": "Hello, reader",
    },
}


@pytest.mark.parametrize("form", FORMS)
def test_form_gives_the_same_segments_as_a_clean_file(form, tmp_path, clean, moses):
    folder = tmp_path / "input"
    for name, content in FORMS[form].items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
    expected = clean(moses(PAIRS))
    assert expected.pairs() == set(PAIRS)
    for path in [folder] if form == "folder" else [folder, file]:
        assert {"ko", "en"} <= languages_of(CorpusSource(path=path))
        result = clean(path)
        rows = [{name: row[name] for name in expected.rows()[0]} for row in result.rows()]
        assert rows == expected.rows()
        assert result.report["warnings"] == []
