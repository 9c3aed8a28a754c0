"""The Basic Korean Dictionary (한국어기초사전), in its LMF XML."""

import html
import re
from collections.abc import Iterator

from pivotlex.formats.files import InputFile
from pivotlex.formats.locales import named_locale, usual_locale
from pivotlex.formats.units import LocaleText, Unit
from pivotlex.formats.xml import Element, elements

_VALUE = re.compile(r'(<feat att="\w+" val=")(.*?)("\s*/>)')
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9a-fA-F]+);)")
# Brackets hold remarks, among them "(no equivalent expression)".
_REMARK = re.compile(r"\([^()]*\)|（[^（）]*）|\[[^\[\]]*\]|<[^<>]*>")
_SEPARATOR = re.compile("[,;，；、،。]")
_SPELLINGS = re.compile("【(.*)】")


def read_lmf(file: InputFile) -> Iterator[Unit]:
    """One unit a sense: the headword and its equivalents. The `split` is its part of speech."""
    for entry in elements(file, "LexicalEntry", repair=_escape_values):
        headword = _feature(entry, "Lemma/", "writtenForm")
        if headword.startswith("-") or headword.endswith("-"):  # An affix or an ending.
            continue
        for sense in entry.iterfind("Sense"):
            cells = _translated(sense, "lemma")
            words = [(locale, word) for locale, cell in cells for word in equivalents_in(cell)]
            part_of_speech = _feature(entry, "", "partOfSpeech")
            yield Unit([(usual_locale("ko"), headword), *words], split=part_of_speech)


def read_definitions(file: InputFile) -> Iterator[Unit]:
    """The dictionary as a corpus: each sense's definition, in all its languages."""
    for entry in elements(file, "LexicalEntry", repair=_escape_values):
        for sense in entry.iterfind("Sense"):
            korean = usual_locale("ko"), _feature(sense, "", "definition")
            yield Unit([text for text in (korean, *_translated(sense, "definition")) if text[1]])


def _translated(sense: Element, name: str) -> Iterator[LocaleText]:
    for equivalent in sense.iterfind("Equivalent"):
        if locale := named_locale(_feature(equivalent, "", "language")):
            yield locale, _feature(equivalent, "", name)


def _escape_values(xml: str) -> str:
    """The published files have bare <, & and quotation marks inside attribute values."""

    def escape(match: re.Match[str]) -> str:
        value = _BARE_AMPERSAND.sub("&amp;", match[2]).replace("<", "&lt;").replace('"', "&quot;")
        return match[1] + value + match[3]

    return _VALUE.sub(escape, xml)


def _feature(element: Element, path: str, name: str) -> str:
    feature = element.find(f"{path}feat[@att='{name}']")
    return "" if feature is None else str(feature.get("val", "")).strip()


def equivalents_in(cell: str) -> Iterator[str]:
    for word in _SEPARATOR.split(_REMARK.sub("", html.unescape(cell).replace('"', ""))):
        # Japanese has the reading first, then the spellings: かわ【川・河】.
        spellings = _SPELLINGS.search(word)
        yield from spellings[1].split("・") if spellings else [word]
