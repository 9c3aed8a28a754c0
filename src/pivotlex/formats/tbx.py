"""TBX termbases, in version 2 (`martif`) and version 3."""

import re
from collections.abc import Iterator
from itertools import permutations

from pivotlex.formats.files import InputFile
from pivotlex.formats.units import Unit
from pivotlex.formats.xml import Element, elements, language_tag, locale_of, name_of, text_of

_SECTIONS = {"langSet", "langSec", "tig", "ntig", "termSec", "term"}
_STATUS_FIELD = re.compile("status|authori[sz]ation|qualifier|evaluation|usage$|termtype", re.I)
_UNUSABLE = re.compile(
    r"\b(deprecated|super[sc]eded|forbidden|prohibited|banned|blacklisted|rejected|obsolete"
    r"|outdated|not.?recommended|do.?not.?use)",
    re.I,
)
_PREFERRED = re.compile(r"(^|\n)(preferred|recommended)", re.I)


def read_tbx(file: InputFile) -> Iterator[Unit]:
    """Preferred terms come first, and those that are not to be used are left out."""
    for concept in elements(file, "termEntry", "conceptEntry"):
        terms = [
            (not _PREFERRED.search(status), locale_of(file, section, language_tag(section)), term)
            for section in concept.iterchildren("{*}langSet", "{*}langSec")
            for term in section.iter("{*}term")
            if not _UNUSABLE.search(status := _status(term, concept))
        ]
        # The languages keep their order, which is the direction where none is given.
        locales = [locale for _, locale, _ in terms]
        terms.sort(key=lambda term: (locales.index(term[1]), term[0]))
        yield Unit([(locale, text_of(term)) for _, locale, term in terms])


def marked_pairs(file: InputFile) -> Iterator[tuple[str, str, str]]:
    """A term, another term of its concept, and `reviewed` or `preferred` for that other term.

    The terms that remain beside a deprecated one count as preferred.
    """
    for concept in elements(file, "termEntry", "conceptEntry"):
        terms = list(concept.iter("{*}term"))
        statuses = "\n".join(_status(term, concept) for term in terms)
        has_preference = _PREFERRED.search(statuses) or _UNUSABLE.search(statuses)
        for one, other in permutations(terms, 2):
            if other.getparent().findtext("{*}note") == "reviewed":  # as `export` writes it
                yield text_of(one), text_of(other), "reviewed"
            elif has_preference:
                yield text_of(one), text_of(other), "preferred"


def _status(element: Element, concept: Element) -> str:
    """What is said of a term, of its language's section and of its concept, one value a line."""
    above = "" if element is concept else _status(element.getparent(), concept)
    return "\n".join([*_values(element), above])


def _values(section: Element) -> Iterator[str]:
    for field in section:
        if name_of(field) in _SECTIONS:
            continue
        # The DCA style names a field in `type`, and the DCT style by its tag.
        name, value = field.get("type") or name_of(field), (field.text or "").strip()
        if value.lower() in ("true", "yes"):
            yield name
        elif _STATUS_FIELD.search(name):
            yield value
        yield from _values(field)
