import pytest

from pivotlex.formats.messages import plain_message
from pivotlex.formats.text import tidy


@pytest.mark.parametrize(
    ("message", "plain"),
    [
        ("_File", "File"),
        ("Pre&ferences", "Preferences"),
        ("Save a_s…", "Save as…"),
        ("~Insert", "Insert"),
        ("파일(_F)", "파일"),
        ('Read <a href="%(url)s">the guide</a><br/>now', "Read the guide now"),
        ("Salt &amp; pepper", "Salt & pepper"),
        ("%d of %2$s, %.2f %1 %(name)s done", "of , done"),
        ("Hello {name} {0} ${user} {{ count }} {$ a.b $}", "Hello"),
        ("cannot open '%s' here", "cannot open here"),
        ("%s을(를) 열 수 없음", "열 수 없음"),
        ("See :ref:`the index`", "See the index"),
    ],
)
def test_what_is_not_language_goes(message, plain):
    assert tidy(plain_message(message)) == plain


@pytest.mark.parametrize(
    "text", ["R&D", "Set max_length", "100% sure", "a < b and c > d", "Tom & Jo", "~/bin", "$5"]
)
def test_ordinary_text_stays(text):
    assert plain_message(text) == text
