import pytest

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.settings.corpora import Source


@pytest.fixture
def lines(tmp_path):
    def read(data):
        (tmp_path / "c.txt").write_bytes(data)
        return list(InputFile("c.txt", tmp_path / "c.txt", Source(path="c.txt")).lines())

    return read


@pytest.mark.parametrize("good", ["forêt", "à Paris", "it’s", "학교", "学校", "школа", "책"])
@pytest.mark.parametrize("bad", [b"cl\xe9", b"cl\xe9s", b"\xff", b"\x93so\x94", b"\xed\x95"])
@pytest.mark.parametrize("between", [0, 200_000])
def test_utf_8_with_a_bad_byte_is_refused_by_line(lines, good, bad, between):
    plain = [b"plain text"] * between
    for rows, line in (
        ([bad, *plain, good.encode()], 1),
        ([good.encode(), *plain, bad], between + 2),
    ):
        with pytest.raises(InputError, match=f"line {line}: the text is not utf-8"):
            lines(b"\n".join(rows))


@pytest.mark.parametrize("bad", [b"a \xff b", b"caf\xc3", b"it\xe2\x80s", b"\x81"])
def test_a_bad_byte_among_ascii_is_refused(lines, bad):
    with pytest.raises(InputError, match="line 2: "):
        lines(b"one\n" + bad + b"\nthree\n")


def test_the_line_is_right_far_into_a_file(lines):
    with pytest.raises(InputError, match="line 300001: "):
        lines("학교에 간다\n".encode() * 300_000 + b"\xff\n")


@pytest.mark.parametrize("before", [0, 30_000])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("책\n학교에 간다\n창문을 연다", "cp949"),
        ("Un «\xa0café\xa0» près de l’école", "cp1252"),
        ("Er sagte „Gruß“ für später", "cp1252"),
        ("le café est fermé", "cp1252"),
        ("私は学校へ行きます。\nファイルを開く", "cp932"),
        ("我们今天去学校。\n打开这个文件", "gb18030"),
        ("Завтра я иду в школу", "cp1251"),
    ],
)
def test_other_encodings_are_read_though_they_show_late(lines, text, encoding, before):
    assert lines(b"plain text\n" * before + text.encode(encoding))[before:] == text.split("\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_joined_files_lose_every_byte_order_mark(lines, encoding):
    assert lines("# 하나\n".encode(encoding) + "# 둘\n".encode(encoding)) == ["# 하나", "# 둘"]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_wide_encodings_are_read(lines, encoding):
    assert lines("un été\n학교에 간다\n".encode(encoding)) == ["un été", "학교에 간다"]


def test_a_stray_nul_does_not_make_utf_16(lines):
    assert lines("un été\0\nun hiver\n".encode()) == ["un été\0", "un hiver"]


def test_carriage_returns_end_lines_only_where_nothing_else_does(lines):
    assert lines(b"one\rtwo\r") == ["one", "two"]
    assert lines(b"one\ntwo\rthree") == ["one", "two\rthree"]
