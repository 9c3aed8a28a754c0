"""XLIFF 1.2 and 2."""

from collections.abc import Iterator

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.formats.locales import Locale
from pivotlex.formats.units import Unit
from pivotlex.formats.xml import Element, elements, language_tag, locale_of, text_of

_UNFINISHED = ("needs-translation", "new")
_LANGUAGE_ATTRIBUTES = (("source-language", "srcLang"), ("target-language", "trgLang"))


def read_xliff(file: InputFile) -> Iterator[Unit]:
    for unit in elements(file, "trans-unit", "unit"):
        # The nearest of the unit, its groups and its file decides.
        if unit.xpath("string(ancestor-or-self::*[@translate][1]/@translate)") == "no":
            continue
        for segment in unit.findall("{*}segment") or [unit]:
            source, target = segment.find("{*}source"), segment.find("{*}target")
            if source is None or target is None or target.get("state") in _UNFINISHED:
                continue
            locales = _locale(file, source, 0), _locale(file, target, 1)
            for sides in _sentences(segment) or [(source, target)]:
                texts = [text_of(side) for side in sides]
                yield Unit(list(zip(locales, texts, strict=True)))


def _sentences(unit: Element) -> list[tuple[Element, Element]]:
    """XLIFF 1.2 marks the sentences of a paragraph, and matches them by `mid`."""
    sources, targets = (
        {mark.get("mid"): mark for mark in unit.iterfind(f"{{*}}{side}//{{*}}mrk[@mtype='seg']")}
        for side in ("seg-source", "target")
    )
    return [(mark, targets[mid]) for mid, mark in sources.items() if mid in targets]


def _locale(file: InputFile, element: Element, side: int) -> Locale:
    attributes = _LANGUAGE_ATTRIBUTES[side]
    stated = (outer.get(name) for outer in element.iterancestors() for name in attributes)
    tag = language_tag(element) or next(filter(None, stated), None)
    if not tag and len(file.source.languages) != 2:
        raise InputError(
            f"{file.name}, line {element.sourceline}: the file has no {attributes[0]}. "
            "Set its `languages` to those of the source and the target, as in [en, ko]"
        )
    return locale_of(file, element, tag or file.source.languages[side])
