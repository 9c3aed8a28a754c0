import pyarrow as pa
import pytest

from pivotlex.corpus.filters import plain_columns, with_gaps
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


def shown(text, translation=""):
    return with_gaps(pa.table(plain_columns("xx", [text], [translation])), "xx")[0].as_py()


@pytest.mark.parametrize(
    ("message", "example"),
    [
        ("Open %PRODUCTNAME now", "Open … now"),
        ("%PRODUCTNAME %PRODUCTVERSION and $[officename] in %APPDATA%", "… and … in …"),
        ("Run %prog with &brandName; at %dx%d", "Run … with … at … x …"),
        ("Copied %1 of %2 (100%%)", "Copied … of … (100%)"),
        ("Press the <f0>red</f0> button.<br1/>Wait<x2/>here", "Press the red button. Wait … here"),
        ("A &lt;f0&gt;red&lt;/f0&gt; car", "A red car"),
        ('A <cf bold="on">r</cf>ed <12>car</12> <:cs "Bold" 1>here<:/cs>', "A red car here"),
        ("A {1>red<1} [2}car{2]", "A red car"),
        ("Name<w:tab/>Value\\nNext", "Name Value Next"),
        ("Copy <filename> here", "Copy … here"),
        ("{count, plural, one {file} other {files}}", "file; files"),
        ("{n, plural, offset:1 =0 {none} one {# file} other {# files}}", "none; … file; … files"),
        (
            "{g, select, male {He has {n, plural, one {a cat} other {{n, number} cats}}} "
            "other {They left}}.",
            "He has a cat; … cats; They left.",
        ),
        ("{0,choice,0#no files|1#one file|1<{0} files}", "no files; one file; … files"),
        ("[b]bold[/b] [URL=http://a.example]link[/url] [img]a.png[/img]", "bold link"),
        ("[wave amp=2]Hi[/wave][br]there", "Hi there"),
        ("See **the** [guide](https://a.example/x)", "See the guide"),
        ("Sé_lection", "Sélection"),
        ("Nouvelle fe_nêtre", "Nouvelle fenêtre"),
        ("Enregistrer ~sous", "Enregistrer sous"),
        ("Ф&айл", "Файл"),
        ("Ouvrir le fi&chier", "Ouvrir le fichier"),
        ("\x1b[1;32mDone\x1b[0m", "Done"),
        ("_Date/heure", "Date/heure"),
        ("Open $(ARG1) or { name }", "Open … or …"),
        ("&amp;lt;b&amp;gt;Salt&amp;lt;/b&amp;gt; &amp;amp; oil", "Salt & oil"),
        ('<option selected value="1">Tea</option>', "Tea"),
    ],
)
def test_an_example_shows_where_something_was_removed(message, example):
    assert shown(message) == example


@pytest.mark.parametrize(
    "text",
    [
        "Plus de 50%de la population, 20 %des voix et 5 $US",
        "Fiyatlar %50 ve %5 arttı",
        "AT&T, Q&A and R&D; US$m",
        "He [sic] said [i]t was [a] or [b]",
        "Call is_open, snake_case or __init__ on my_file.txt",
        "Complex_number is a number",
        "10~20, 월~금, 안녕~ 파일_이름",
        "Press <Enter> if x<y or y>z",
        "See https://a.example/a%20b?c=1&d_e=2 or C:\\new\\table",
        "The range $A$1:$B$2 and 2**8 or 3**2",
        "Don`t, won`t",
        "I like rock&roll",
        "A 3 %ige Lösung at 50%-off",
        "Имя_файла. Путь к файлу.",
    ],
)
def test_prose_is_not_taken_for_markup(text):
    assert shown(text) == text


def test_the_translation_tells_a_name_from_a_word():
    assert shown("Ouvrir un empla_cement", "Open _Location") == "Ouvrir un emplacement"
    assert shown("Remplit un Py_buffer", "Fills a Py_buffer") == "Remplit un Py_buffer"
    assert shown("Ouvrir nom_fichier", "Open file_name") == "Ouvrir nom_fichier"
    assert shown("Règle hori_zontale", "Hori_zontal ruler") == "Règle horizontale"
    assert shown("Source HT_ML", "_HTML source") == "Source HTML"
    assert shown("Service R&D", "F&E-Abteilung") == "Service R&D"
