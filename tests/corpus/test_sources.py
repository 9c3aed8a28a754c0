import gzip
import io
import subprocess
import sys
import tarfile
import zipfile

import pytest
from pydantic import ValidationError

from pivotlex.corpus.download import download_path
from pivotlex.corpus.sources import files_of, languages_of, offers
from pivotlex.errors import InputError
from pivotlex.settings.corpora import CorpusSource

UNIT = '<tu><tuv xml:lang="ko"><seg>물</seg></tuv><tuv xml:lang="{}"><seg>{}</seg></tuv></tu>\n'


def test_a_prefix_finds_its_sides_and_nothing_else(tmp_path):
    for name in ("c.ko.xz", "c.en", "c.doc", "c.en.bak", "c.log", "c.dev.fr", "cc.es"):
        (tmp_path / name).touch()
    source = CorpusSource(path=tmp_path / "c")
    assert [file.name for file in files_of(source)] == ["c.doc", "c.en", "c.ko.xz"]
    assert languages_of(source) == {"ko", "en"}


def test_languages_restrict_a_corpus(moses):
    prefix = moses([("물", "water", "eau")], ("ko", "en", "fr"))
    assert languages_of(CorpusSource(path=prefix, languages=("ko", "fr"))) == {"ko", "fr"}
    with pytest.raises(InputError, match="languages found: en, fr, ko"):
        languages_of(CorpusSource(path=prefix, languages=("ko", "es")))


def test_a_folder_offers_only_languages_that_stand_side_by_side(moses, tmp_path):
    moses([("물", "water")], name="a")
    moses([("eau", "water")], ("fr", "en"), "b")
    source = CorpusSource(path=tmp_path)
    assert offers(source, ("ko", "en"))
    assert not offers(source, ("ko", "fr"))


def test_a_language_that_comes_late_in_a_large_file_is_found_and_remembered(tmp_path, cache):
    file = tmp_path / "c.tmx"
    units = UNIT.format("en", "water " * 50) * 1000 + UNIT.format("fr", "eau")
    file.write_text(f"<tmx><body>{units}</body></tmx>", encoding="utf-8")
    assert languages_of(CorpusSource(path=file)) == {"ko", "en", "fr"}
    assert len(list(cache.glob("memos/*.json"))) == 1
    file.write_text(f"<tmx><body>{UNIT.format('es', 'agua')}</body></tmx>", encoding="utf-8")
    assert languages_of(CorpusSource(path=file)) == {"ko", "es"}


def test_remote_sources_are_known_without_a_download():
    package = CorpusSource(package="pypi:example==1.0")
    assert languages_of(package) == set()
    assert files_of(package) == [download_path(package)]
    assert languages_of(CorpusSource(opus="Example/v1", languages=("KO", "eng"))) == {"ko", "en"}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "exactly one"),
        ({"path": "a", "opus": "b/v1"}, "exactly one"),
        ("http://127.0.0.1/c.zip", "cannot be known before"),
        ({"package": "pypi:example"}, "no pinned package"),
        ({"opus": "Example/v1"}, "needs its two languages"),
        ({"path": "a", "encoding": "klingon"}, "unknown encoding"),
    ],
)
def test_faulty_settings(settings, message):
    with pytest.raises(ValidationError, match=message):
        CorpusSource.model_validate(settings)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("c.ko", "물\n", "only the ko side"),
        ("c.tsv", "물\twater\n", r"c\.tsv, line 1: nothing says which languages.*`columns`"),
        ("ko-en.tsv", "물\twater\teau\n불\tfire\tfeu\n", "3 columns of text for 2 languages"),
        ("c.csv", "ko,en\n물,water\n네,Yes, please\n", r"c\.csv, line 3: there are 3 cells"),
        ("c.tmx", "<tmx><body>\n<tu>\n</body></tmx>", r"c\.tmx, line 3: the XML is broken"),
        ("c.tmx", f"<tmx>\n{UNIT.format('q', 'a')}</tmx>", "line 2: .*unknown language 'q'"),
        ("c.tmx", '<tmx><tu><tuv lang="ko"><seg>물</seg></tuv></tu></tmx>', "found: ko"),
        ("c.xlf", "<xliff><trans-unit><source/><target/></trans-unit></xliff>", "`languages`"),
        ("app.po", 'msgid "water"\nmsgstr "물"\n', "`Language:` header"),
        ("ko.po", 'msgid "water"\nnonsense\n', r"ko\.po is no valid gettext.*line 2"),
        ("ko.mo", "nonsense", "no valid gettext"),
        ("c.xlsx", "nonsense", "no XLSX workbook"),
        ("c.zip", "nonsense", "cannot be unpacked"),
        ("c.tsv.gz", gzip.compress(b"ko\ten\n" * 99, mtime=0)[:-12], "is damaged"),
        ("c.docx", "nonsense", "no corpus in a known format"),
        ("c.tsv", "", "no usable pair"),
    ],
)
def test_a_broken_file_is_explained_before_any_work(name, content, message, tmp_path):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    with pytest.raises(InputError, match=message):
        languages_of(CorpusSource(path=tmp_path / name))


def test_a_missing_corpus_is_named(tmp_path):
    with pytest.raises(InputError, match="absent is no file or folder"):
        files_of(CorpusSource(path=tmp_path / "absent"))


def test_settings_settle_a_table(clean, tmp_path):
    file = tmp_path / "c.csv"
    file.write_bytes("Old:New:Text\nwoda:żółta woda:yellow water\n".encode("cp1250"))
    settings = {"encoding": "cp1250", "delimiter": ":", "columns": {"pl": "New", "en": 3}}
    result = clean({"path": file, **settings}, languages=("pl", "en"))
    assert result.pairs() == {("żółta woda", "yellow water")}


def test_members_choose_files(clean, moses, tmp_path):
    moses([("물", "water")], name="train")
    moses([("불", "fire")], name="test")
    assert clean({"path": tmp_path, "members": ["train.*"]}).pairs() == {("물", "water")}


def test_an_external_entity_is_never_loaded(clean, tmp_path):
    (tmp_path / "private").write_text("water")
    doctype = f'<!DOCTYPE tmx [<!ENTITY x SYSTEM "{(tmp_path / "private").as_uri()}">]>'
    (tmp_path / "c.tmx").write_text(f"{doctype}<tmx>{UNIT.format('en', '&x;')}</tmx>", "utf-8")
    with pytest.raises(InputError, match="Entity 'x' not defined"):
        clean(tmp_path / "c.tmx")


def test_an_archive_neither_writes_by_its_names_nor_follows_links(clean, tmp_path):
    (tmp_path / "private.tsv").write_text("ko\ten\n불\tfire\n", encoding="utf-8")
    table = "ko\ten\n물\twater\n".encode()
    with tarfile.open(tmp_path / "c.tar", "w") as archive:
        member = tarfile.TarInfo(str(tmp_path / "escaped.tsv"))
        member.size = len(table)
        archive.addfile(member, io.BytesIO(table))
        link = tarfile.TarInfo("link.tsv")
        link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path / "private.tsv")
        archive.addfile(link)
    assert clean(tmp_path / "c.tar").pairs() == {("물", "water")}
    assert not (tmp_path / "escaped.tsv").exists()


@pytest.mark.parametrize("name", ["c.zip", "c.tsv.gz"])
def test_unpacking_is_bounded(name, clean, tmp_path):
    table = "ko\ten\n" + "물\twater\n" * 2000
    with zipfile.ZipFile(tmp_path / "c.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("c.tsv", table)
    (tmp_path / "c.tsv.gz").write_bytes(gzip.compress(table.encode(), mtime=0))
    with pytest.raises(InputError, match="max_unpacked_gb"):
        clean({"path": tmp_path / name, "max_unpacked_gb": 1e-5})


def test_planning_imports_nothing_heavy():
    code = "import sys, pivotlex.corpus.sources; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "pandas", "pyarrow", "rattler", "requests"} & set(modules)


def test_a_file_that_is_not_read_is_reported(clean, moses, tmp_path):
    moses([("물", "water")])
    (tmp_path / "lonely.ko").write_text("불\n", encoding="utf-8")
    (warning,) = clean(tmp_path).report["warnings"]
    assert "lonely.ko" in warning


def test_a_quotation_may_open_in_one_cell_and_close_in_the_next(clean, tmp_path):
    (tmp_path / "c.tsv").write_text('ko\ten\n"물\twater"\n불\t"fire"\n', encoding="utf-8")
    assert clean(tmp_path / "c.tsv").pairs() == {('"물', 'water"'), ("불", '"fire"')}


def test_a_quotation_that_closes_on_the_next_row_does_not_join_them(clean, tmp_path):
    (tmp_path / "ko-en.tsv").write_text('물\t"water\n불"\tfire\n', encoding="utf-8")
    assert clean(tmp_path / "ko-en.tsv").pairs() == {("물", '"water'), ('불"', "fire")}
