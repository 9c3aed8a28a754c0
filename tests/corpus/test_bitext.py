import random

import pytest

from pivotlex.corpus.dealing import Dealing
from pivotlex.errors import InputError
from pivotlex.settings.codes import language_code
from pivotlex.settings.corpora import Cleaning

GOOD = [
    ("문을 닫아 주세요.", "Please close the door behind you."),
    ("PostgreSQL connection pool 설정", "PostgreSQL connection pool settings"),
    ("물", "water"),
    ("유엔", "United Nations Organization"),
    ("大韓民國", "Republic of Korea"),
]


def sentences(count):
    lengths = random.Random(0).choices(range(2, 40), k=count)
    return [(f"{n} " + "말 " * size, f"{n} " + "word " * size) for n, size in enumerate(lengths)]


def test_pairs_are_dropped_whole_and_counted_by_reason(clean, moses):
    bad = [
        ("", "Nothing"),
        ("...", "Dots"),
        ("가 " * 1500, "a " * 1500),
        ("Save as", "Save As"),
        ("Enregistrer", "Save"),
        GOOD[0],
        ("네", "Yes, and here is a long story that the other side never tells. " * 4),
    ]
    result = clean(moses(GOOD + bad))
    assert result.pairs() == set(GOOD)
    assert result.dropped == {
        "empty": 2,
        "overlong": 1,
        "untranslated": 1,
        "wrong_script": 1,
        "duplicate": 1,
        "unequal_length": 1,
    }
    assert (result.report["read"], result.report["kept"]) == (12, 5)


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("zh", "请关门"),
        ("chr", "ᎣᏏᏲ"),
        ("sr", "Zatvori vrata"),
        ("sr", "Затвори"),
        ("quy", "Punku"),
    ],
)
def test_other_scripts_pass(code, text, clean, moses):
    source = moses([(text, "Please close the door")], (code, "en"))
    assert clean(source, languages=(language_code(code), "en")).report["kept"] == 1


def test_bytes_do_not_depend_on_the_order_or_names_of_sources(clean, moses):
    pairs = sentences(60)
    one = clean(moses(pairs[:40], name="a"), moses(pairs[30:], name="b"))
    other = clean(moses(pairs[:9:-1], name="c"), moses(pairs[:10], name="d"))
    first, second = ((result.folder / "segments.parquet").read_bytes() for result in (one, other))
    assert first == second


def test_a_sample_has_its_size_and_ignores_the_order_of_lines(clean, moses):
    pairs = sentences(60)
    one = clean({"path": moses(pairs, name="a"), "sample": 10})
    other = clean({"path": moses(pairs[::-1] * 2, name="b"), "sample": 10})
    assert len(one.pairs()) == 10
    assert one.pairs() == other.pairs()
    assert one.dropped == {"not_sampled": 50}


def test_short_pairs_are_held_out_and_shared_ones_set_aside(clean, moses):
    korean = clean(moses(GOOD), dealing=Dealing(gold_words=3))
    assert korean.pairs() == set(GOOD[:2])
    assert korean.pairs("held_out") == set(GOOD[2:])
    pairs = [
        ("Fermez la porte.", GOOD[0][1]),
        ("eau", "water"),
        ("Il pleut.", "It is raining now."),
    ]
    french = clean(
        moses(pairs, ("fr", "en"), "french"),
        languages=("fr", "en"),
        dealing=Dealing(gold_words=3, disjoint_from=korean.folder / "segments.parquet"),
    )
    assert [french.pairs(name) for name in ("set_aside", "held_out", "segments")] == [
        {pair} for pair in pairs
    ]


def test_documents_come_from_the_doc_file(clean, moses):
    prefix = moses([(*GOOD[0], "manual"), (*GOOD[2], "menu")], ("ko", "en", "doc"))
    assert [row["document"] for row in clean(prefix).rows()] == ["manual", "menu"]


def test_unequal_files_are_named_with_their_counts(clean, moses, tmp_path):
    prefix = moses(GOOD)
    (tmp_path / "corpus.en").write_text("One\nTwo\n")
    with pytest.raises(InputError, match=r"corpus\.ko has 5 lines but .*corpus\.en has 2 lines"):
        clean(prefix)


def test_swapped_sides_are_an_error_even_beside_a_good_corpus(clean, moses):
    with pytest.raises(InputError, match=r"wrong script.*swapped"):
        clean(moses(GOOD, name="good"), moses(GOOD[2:], ("en", "ko")))


def test_the_script_check_can_be_turned_off(clean, moses):
    source = moses([("mul", "water")])
    assert clean(source, cleaning=Cleaning(check_script=False)).pairs() == {("mul", "water")}


@pytest.mark.parametrize(
    ("lost", "evidence"), [(1, "the ko side comes 1 row"), (30, "lengths stop agreeing")]
)
def test_a_slip_is_reported_where_it_starts(lost, evidence, clean, moses):
    korean, english = zip(*sentences(900), strict=True)
    slipped = zip(korean, english[:300] + english[300 + lost :], strict=False)
    (warning,) = clean(moses(list(slipped))).report["warnings"]
    assert "near pair 301" in warning
    assert evidence in warning


def test_aligned_sides_raise_no_warning(clean, moses):
    assert clean(moses(sentences(900))).report["warnings"] == []


def write_catalogue(folder, locale, body):
    file = folder / "locale" / locale / "LC_MESSAGES" / "app.po"
    file.parent.mkdir(parents=True)
    file.write_text(body, encoding="utf-8")
    return folder / "locale"


def test_catalogue_entries(clean, tmp_path):
    body = """
msgid "%d file"
msgid_plural "%d files"
msgstr[0] "%d fichier"
msgstr[1] "%d fichiers"

msgctxt "door"
msgid "_Open"
msgstr "_Ouverte"

#. Default: "Your name"
msgid "label_name"
msgstr "Votre nom"

msgid "help_name"
msgstr "Sans texte anglais"

#, fuzzy
msgid "Unsure"
msgstr "Incertain"

msgid "Untouched"
msgstr ""

#~ msgid "Old"
#~ msgstr "Vieux"
"""
    rows = clean(write_catalogue(tmp_path, "fr", body), languages=("fr", "en")).rows()
    assert {(row["fr"], row["en"], row["context"]) for row in rows} == {
        ("fichier", "file", ""),
        ("fichiers", "files", ""),
        ("Ouverte", "Open", "door"),
        ("Votre nom", "Your name", ""),
    }


def test_two_translations_of_a_message_are_a_pair(clean, tmp_path):
    entries = 'msgctxt "a"\nmsgid "Open"\nmsgstr "{}"\n\nmsgctxt "b"\nmsgid "Open"\nmsgstr "{}"\n'
    write_catalogue(tmp_path, "ko", entries.format("열기", "열림"))
    folder = write_catalogue(tmp_path, "fr", entries.format("Ouvrir", "Ouvert"))
    assert clean(folder, languages=("ko", "fr")).pairs() == {("열기", "Ouvrir"), ("열림", "Ouvert")}


@pytest.mark.parametrize(
    ("variants", "locales", "expected"),
    [
        ({"zh_CN": "软件", "zh_TW": "軟體"}, [], {"软件"}),
        ({"zh_CN": "软件", "zh_TW": "軟體"}, ["zh-TW"], {"軟體"}),
        ({"zh_Hant": "軟體", "zh_HK": "軟件"}, [], {"軟體", "軟件"}),
        ({"sr": "софтвер", "sr@latin": "softver"}, [], {"софтвер"}),
        ({"pt": "programa", "pt_BR": "aplicativo"}, [], {"programa", "aplicativo"}),
    ],
)
def test_variants_never_mix_scripts(variants, locales, expected, clean, tmp_path):
    for locale, text in variants.items():
        folder = write_catalogue(tmp_path, locale, f'msgid "software"\nmsgstr "{text}"\n')
    result = clean({"path": folder, "locales": locales}, languages=(locale[:2], "en"))
    assert {text for text, _ in result.pairs()} == expected


def test_scripts_do_not_mix_across_sources(clean, moses):
    simplified = moses([("软件", "software")], ("zh", "en"), "a")
    traditional = moses([("軟體", "software")], ("zh_TW", "en"), "b")
    result = clean(traditional, simplified, languages=("zh", "en"))
    assert result.pairs() == {("软件", "software")}
    assert "zh-Hant" in result.report["warnings"][0]


def test_tagged_tokens_point_into_the_cleaned_text(clean, moses, tmp_path):
    words = [
        ("1", "Pre\u0300s", "près", "ADV", "_"),
        ("2-3", "du", "_", "_", "_"),
        ("2", "de", "de", "ADP", "_"),
        ("3", "le", "le", "DET", "_"),
        ("3.1", "est", "être", "AUX", "_"),
        ("4", "lac", "_", "NOUN", "SpaceAfter=No"),
        ("5", ".", ".", "PUNCT", "_"),
    ]
    text = "".join("\t".join([*word[:4], *"_____", word[4]]) + "\n" for word in words)
    (tmp_path / "t.fr.conllu").write_text(f"# sent_id = 1\n{text}", encoding="utf-8")
    (tmp_path / "t.en").write_text("Near the lake.\n")
    plain = moses([("Près du lac.", "Near the lake."), ("eau", "water")], ("fr", "en"))
    tagged, untagged = clean(plain, tmp_path / "t", languages=("fr", "en")).rows()
    assert tagged["fr"] == "Près du lac."
    assert [tuple(token.values())[:5] for token in tagged["tokens_fr"]] == [
        (0, "Près", "près", "ADV", ""),
        (5, "de", "de", "ADP", ""),
        (5, "le", "le", "DET", ""),
        (8, "lac", "lac", "NOUN", ""),
        (11, ".", ".", "PUNCT", ""),
    ]
    assert untagged["tokens_fr"] is None


@pytest.mark.parametrize("header", ["ko\ten\n", ""])
def test_ragged_rows_are_dropped_and_counted(header, clean, tmp_path):
    ragged = ["하나:\t문을 연다\tOne: open the door", "앉는다.", "쉰다.\tSit down.", "Rest."]
    lines = [*map("\t".join, GOOD[:2]), *ragged, *map("\t".join, GOOD[2:])]
    (tmp_path / "ko-en.tsv").write_text(header + "\n".join(lines), "utf-8")
    result = clean(tmp_path / "ko-en.tsv")
    assert (result.pairs(), result.dropped) == (set(GOOD), {"ragged": 4})
    assert "4 ragged" in result.report["warnings"][0]
