import lzma

import openpyxl
import pytest

from pivotlex.errors import InputError
from pivotlex.lexicon.dictionary import read_dictionary
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import DictionarySource

KO_FR = Direction("ko", "fr")
PAIRS = [("똠양꿍", "tom-yum"), ("똠양꿍", "soupe-thaïe"), ("널값", "null")]
PLAIN = "".join(f"{word}\t{translation}\n" for word, translation in PAIRS)
REVERSED = "".join(f"{translation}\t{word}\n" for word, translation in PAIRS)
QUERIES = (
    "source\tband\tsplit\ttranslations\n"
    "똠양꿍\tlow\tdev\ttom-yum | soupe-thaïe\n널값\thigh\ttest\tnull\n"
)
TBX = """<{root}><text><body>
<{entry}><descrip>A soup</descrip>
<{set} xml:lang="fr-FR"><{term}><term>tom-yum</term></{term}><{term}><term>soupe-thaïe</term>
</{term}></{set}><{set} xml:lang="ko"><{term}><term>똠양꿍</term></{term}></{set}></{entry}>
<{entry}><{set} xml:lang="ko"><{term}><term>널값</term></{term}></{set}>
<{set} xml:lang="fr"><{term}><term>null</term></{term}></{set}></{entry}>
</body></text></{name}>"""
LMF_ENTRY = """<LexicalEntry att="id" val="1">
<Lemma><feat att="writtenForm" val="{}" /></Lemma>
<RelatedForm><feat att="writtenForm" val="딴말" /></RelatedForm>
<Sense><Equivalent><feat att="language" val="영어" /><feat att="lemma" val="other" /></Equivalent>
<Equivalent><feat att="language" val="프랑스어" /><feat att="lemma" val="{}" />
<feat att="definition" val="Un "mot" <rare> & \x08 curieux." /></Equivalent></Sense>
</LexicalEntry>
"""
LMF_ENTRIES = [
    ("똠양꿍", "tom-yum, soupe-thaïe (épicée, acide)"),
    ("널값", "null"),
    ("뷁", "(Pas d'expression équivalente)"),
    ("-뷁", "suffixe"),
]
FORMS = {
    "plain.tsv": PLAIN,
    "pos.tsv": "source\ttarget\tpos\n" + PLAIN.replace("\n", "\tNOUN\n"),
    "remarks.tsv": PLAIN.replace("\n", "\tNOUN\n"),
    "repeated.tsv": PLAIN * 2,
    "header.tsv": "French\tKorean\n" + REVERSED,
    "fr-ko.tsv": "source\ttarget\n" + REVERSED,
    "scripts.tsv": REVERSED,
    "semicolons.csv": "Glossary\n\nko;fr\n" + PLAIN.replace("\t", ";"),
    "muse.txt": PLAIN.replace("\t", " "),
    "ko-fr.0-5000.txt": PLAIN.replace("\t", " "),
    "queries.tsv": QUERIES,
    "packed.tsv.xz": lzma.compress(PLAIN.encode()),
    "excel.txt": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "two.tbx": TBX.format(
        root="martif", name="martif", entry="termEntry", set="langSet", term="tig"
    ),
    "three.tbx": TBX.format(
        root='tbx xmlns="urn:iso:std:iso:30042:ed-2"',
        name="tbx",
        entry="conceptEntry",
        set="langSec",
        term="termSec",
    ),
    "5000.xml": "<LexicalResource><Lexicon>\n{}</Lexicon></LexicalResource>".format(
        "".join(LMF_ENTRY.format(*entry) for entry in LMF_ENTRIES)
    ),
}


@pytest.fixture
def save(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_pairs(name, save):
    assert read_dictionary(save(name, FORMS[name]), KO_FR) == PAIRS


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [("Korean", "French"), *PAIRS]:
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    assert read_dictionary(tmp_path / "list.xlsx", KO_FR) == PAIRS


def test_western_windows_text(save):
    file = save("list.csv", "œillère;anteojera\nmaïeutique;mayéutica\n".encode("cp1252"))
    assert read_dictionary(file, Direction("fr", "es")) == [
        ("œillère", "anteojera"),
        ("maïeutique", "mayéutica"),
    ]


def test_words_that_look_like_language_codes_are_no_header(save):
    file = save("list.txt", "le the\nsi so\nou or\n")
    assert len(read_dictionary(file, Direction("fr", "en"))) == 3


def test_without_a_direction_the_file_is_read_as_it_stands(save):
    assert read_dictionary(save("list.tsv", PLAIN), None) == PAIRS
    assert read_dictionary(save("list.tsv", "ko\tfr\n" + PLAIN), None) == PAIRS
    with pytest.raises(InputError, match="give the direction"):
        read_dictionary(save("list.xml", FORMS["5000.xml"]), None)


def test_a_download_is_read_by_its_address(save):
    source = DictionarySource(url="http://127.0.0.1/fr-ko.tsv")
    assert read_dictionary(source, KO_FR, save("cached", REVERSED)) == PAIRS


def test_splits_select_rows(save):
    file = save("queries.tsv", QUERIES)
    assert read_dictionary(DictionarySource(path=file, splits=("test",)), KO_FR) == PAIRS[2:]
    with pytest.raises(InputError, match=r"no row of the split 'train'.*dev, test"):
        read_dictionary(DictionarySource(path=file, splits=("train",)), KO_FR)


def test_other_languages_are_listed(save):
    with pytest.raises(InputError, match=r"no ko-fr pair .languages found: es, ko"):
        read_dictionary(save("list.tsv", "ko\tes\n" + PLAIN), KO_FR)


def test_neighbouring_lists_are_left_alone(save):
    save("list.es.txt", "뷁\totro\n")
    assert read_dictionary(save("list.fr.txt", PLAIN), KO_FR) == PAIRS
