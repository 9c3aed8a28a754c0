"""TBX termbases. A concept is a source term in one pivot sense, with its translations."""

from collections import defaultdict
from typing import Any, NamedTuple

from lxml import etree
from lxml.builder import ElementMaker

from pivotlex.export.selection import ExportedPair, Selection

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_PARTS_OF_SPEECH = {
    "NOUN": "noun", "PROPN": "noun", "VERB": "verb", "ADJ": "adjective", "ADV": "adverb",
}  # fmt: skip


class _Version(NamedTuple):
    namespace: str | None
    root: str
    attributes: dict[str, str]
    concept: str
    language: str
    term: str


TBX_2 = _Version(None, "martif", {"type": "TBX"}, "termEntry", "langSet", "tig")
TBX_3 = _Version(
    "urn:iso:std:iso:30042:ed-2",
    "tbx",
    {"type": "TBX-Basic", "style": "dca"},
    "conceptEntry",
    "langSec",
    "termSec",
)


def write_tbx(version: _Version, selection: Selection) -> tuple[bytes, int]:
    namespace = version.namespace
    make = ElementMaker(namespace=namespace, nsmap={None: namespace} if namespace else None)
    source, target = selection.direction.split("-")

    def term(text: str, pos: str = "", context: str = "", status: str = "", note: str = "") -> Any:
        section = make(version.term, make.term(text))
        if pos in _PARTS_OF_SPEECH:
            section.append(make.termNote(_PARTS_OF_SPEECH[pos], type="partOfSpeech"))
        if status:
            section.append(make.termNote(f"{status}Term-admn-sts", type="administrativeStatus"))
        if context:
            section.append(make.descrip(context, type="context"))
        if note:
            section.append(make.note(note))
        return section

    def concept(number: int, pairs: list[ExportedPair]) -> Any:
        first, statuses = pairs[0], ["preferred", *["admitted"] * (len(pairs) - 1)]
        sections = {
            source: [term(first.source, first.source_pos, first.source_example)],
            target: [
                term(pair.target, pair.target_pos, pair.target_example, s, selection.remark(pair))
                for pair, s in zip(pairs, statuses, strict=True)
            ],
        }
        if first.pivot and first.pivot_language:
            context = first.source_example_translation
            sections[first.pivot_language] = [term(first.pivot, context=context)]
        languages = (make(version.language, {_LANGUAGE: c}, *t) for c, t in sections.items())
        return make(version.concept, *languages, id=f"c{number}")

    origin = make.p(f"pivotlex: {selection.direction}, {selection.method}")
    root = make(
        version.root,
        version.attributes | {_LANGUAGE: "en"},
        make(f"{version.root}Header", make.fileDesc(make.sourceDesc(origin))),
        make.text(make.body(*(concept(*each) for each in enumerate(_concepts(selection), 1)))),
    )
    data = etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)
    return data, len(selection.pairs)


def _concepts(selection: Selection) -> list[list[ExportedPair]]:
    senses = defaultdict(list)
    for pair in selection.pairs:
        # Without a pivot, nothing says that two translations mean the same.
        senses[pair.source, pair.pivot or pair.rank].append(pair)
    return list(senses.values())
