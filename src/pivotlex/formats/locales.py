"""The languages that tags, column headings and file names stand for."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import langcodes
from langcodes.data_dicts import LIKELY_SUBTAGS
from langcodes.registry_parser import parse_registry

from pivotlex.settings.codes import known_code, standard_tag

_SCRIPT_MODIFIERS = {"latin": "Latn", "latn": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva"}
# English names come from the language registry; these are the usual other headings.
_OTHER_NAMES = {
    "ar": "العربية 아랍어",
    "ca": "català",
    "de": "deutsch allemand alemán 독일어",
    "el": "greek ελληνικά",
    "en": "anglais inglés englisch 영어 영문 英语 英文 英語",
    "es": "español espagnol spanisch 스페인어",
    "fr": "français francés französisch 프랑스어 불어",
    "id": "인도네시아어",
    "it": "italiano",
    "ja": "日本語 japonais japonés 일본어",
    "ko": "한국어 한글 국문 coréen coreano koreanisch 韩语 韓国語",
    "mn": "몽골어",
    "pt": "português",
    "ru": "русский 러시아어",
    "th": "ไทย 타이어 태국어",
    "vi": "베트남어",
    "zh": "中文 汉语 chinois chino 중국어",
}
# Unicode's names for ISO 15924 codes. Text in any other script is never judged.
_SCRIPT_LETTERS = {
    "Arab": "Arabic",
    "Armn": "Armenian",
    "Beng": "Bengali",
    "Cyrl": "Cyrillic",
    "Deva": "Devanagari",
    "Ethi": "Ethiopic",
    "Geor": "Georgian",
    "Grek": "Greek",
    "Hans": "Han",
    "Hant": "Han",
    "Hebr": "Hebrew",
    "Jpan": "Han Hiragana Katakana",
    "Khmr": "Khmer",
    "Kore": "Hangul Han",
    "Latn": "Latin",
    "Taml": "Tamil",
    "Thai": "Thai",
}


class Locale(NamedTuple):
    language: str
    script: str
    """The script that the tag states or implies; empty where it is unknown."""
    region: str


@cache
def parse_locale(tag: str) -> Locale | None:
    """Reads `ko`, `KO`, `kor`, `ko-KR`, `ko_KR.UTF-8` and `sr@latin`."""
    base, _, modifier = tag.strip().partition("@")
    base = re.sub(r"\.utf-?8$", "", base, flags=re.IGNORECASE)
    code = known_code(base) if re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*", base) else None
    if code is None:
        return None
    parsed = langcodes.Language.get(standard_tag(base))
    stated = next((s for name, s in _SCRIPT_MODIFIERS.items() if name in modifier.lower()), None)
    likely = LIKELY_SUBTAGS.get(f"{code}-{parsed.territory}") or LIKELY_SUBTAGS.get(code, "-")
    return Locale(code, stated or parsed.script or likely.split("-")[1], parsed.territory or "")


def usual_locale(language: str) -> Locale:
    return parse_locale(language) or Locale(language, "", "")


@cache
def letter_pattern(locale: Locale) -> str:
    """A regular expression for one letter of any script that the language is written in."""
    scripts = {locale.script} | {
        likely.split("-")[1]
        for tag, likely in LIKELY_SUBTAGS.items()
        if re.fullmatch(f"{locale.language}-[A-Z]{{2}}", tag)
    }
    if not scripts <= _SCRIPT_LETTERS.keys():
        return r"\p{L}"
    names = sorted({name for script in scripts for name in _SCRIPT_LETTERS[script].split()})
    return "[" + "".join(rf"\p{{{name}}}" for name in names) + "]"


@cache
def _codes_by_name() -> dict[str, str]:
    english = {
        name.partition(" (")[0].casefold(): entry["Subtag"]
        for entry in parse_registry()  # type: ignore[no-untyped-call]
        if entry["Type"] == "language" and len(entry["Subtag"]) == 2
        for name in entry["Description"]
    }
    return english | {name: code for code, names in _OTHER_NAMES.items() for name in names.split()}


def named_locale(heading: str, expected: tuple[str, ...] = ()) -> Locale | None:
    """Reads `ko`, `Korean`, `한국어`, `Korean (South Korea)` and `Source (ko-KR)`.

    Most words of three letters are some language's code, so those count only when expected.
    """
    plain = re.sub(r"(?i)[ _](text|terms?)$|^(text|terms?|source|target)[ _:]+", "", heading)
    words = [word.strip() for word in re.split(r"[()\[\]]", plain) if word.strip()]
    traditional = "-Hant" if "traditional" in heading.casefold() else ""
    found = [
        locale
        for word in words[:2]
        if (locale := parse_locale(_codes_by_name().get(word.casefold(), word) + traditional))
        and (len(locale.language) == 2 or locale.language in expected)
    ]
    # In `Chinese (zh-TW)` the tag says more than the name.
    return (
        found[-1] if found and found[-1].language == found[0].language else next(iter(found), None)
    )


def locales_in_name(name: str) -> tuple[Locale, ...]:
    """The two languages of `ko-en.tsv` or `memory.ko_KR-en_US.csv`, in order."""
    for piece in reversed(name.split(".")[:-1]):
        tags = re.findall(r"[a-z]{2}[-_][A-Z]{2}(?![^\W_])|[^\W_]+", piece)
        for first, second in reversed(list(pairwise(map(named_locale, tags)))):
            if first and second and first.language != second.language:
                return first, second
    return ()
