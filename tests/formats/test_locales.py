import pytest

from pivotlex.formats.locales import locales_in_name, named_locale, parse_locale


@pytest.mark.parametrize(
    ("tag", "language", "script"),
    [
        ("KO", "ko", "Kore"),
        ("kor", "ko", "Kore"),
        ("ko_KR.UTF-8", "ko", "Kore"),
        ("zh_TW", "zh", "Hant"),
        ("sr@latin", "sr", "Latn"),
        ("es_419", "es", "Latn"),
    ],
)
def test_tags(tag, language, script):
    assert parse_locale(tag)[:2] == (language, script)


@pytest.mark.parametrize(
    "heading", ["Korean", "한국어", "Korean (Korea)", "text_ko", "Target (ko)"]
)
def test_headings(heading):
    assert named_locale(heading).language == "ko"


@pytest.mark.parametrize("heading", ["pos", "key", "Note", "", "Text (to do)"])
def test_headings_that_name_no_language(heading):
    assert named_locale(heading) is None


@pytest.mark.parametrize(
    ("name", "languages"),
    [
        ("ko-fr.words.tsv", ["ko", "fr"]),
        ("memory en_US-fr_CA.csv", ["en", "fr"]),
        ("Korean-English.xlsx", ["ko", "en"]),
        ("fr-CA.tsv", []),
        ("new-set.tsv", []),
    ],
)
def test_file_names(name, languages):
    assert [locale.language for locale in locales_in_name(name)] == languages
