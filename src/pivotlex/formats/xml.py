"""XML as a stream of elements. No DTD or external entity is ever loaded."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from lxml import etree

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.formats.locales import Locale, parse_locale
from pivotlex.formats.messages import LINE_BREAK, STYLE_TAG
from pivotlex.formats.text import GAP

Element = Any
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
# XML forbids control characters, yet CAT tools write them.
_CONTROL = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#(?:x0*(?:1[0-9a-fA-F]|[0-8bcefBCEF])|0*(?:[12]\d|3[01]|[0-8]));"
)
_PAIRED_CODES = {"bpt", "ept", "it", "bx", "ex", "sc", "ec"}
_LONE_CODES = {"ph", "x", "ut", "cp"}
_BREAK_TYPE = re.compile(r"\b(lb|pb|cb|br|tab|(line|page)?.?break)\b", re.IGNORECASE)
_BREAK_CODE = re.compile(r"\\(line|par|tab|[nrt])\b|^\s+$")
# Accelerators, soft hyphens and RTF's styles may stand inside a word.
_SILENT_CODE = re.compile(r"[&_~}]$|\{?\\[a-z-]|.*(soft|optional).?hyphen", re.IGNORECASE)
_DELETION = re.compile(r"\bdel(eted?|etion)?\b", re.IGNORECASE)


def root_name(file: InputFile) -> str:
    """The name of the outermost element; empty for what is not XML."""
    head = re.sub(r"(?s)<!--.*?-->", "", next(file.chunks(), "")[:100_000])
    match = re.search(r"<(?:\w+:)?(\w+)", head) if head.lstrip().startswith("<") else None
    return match[1] if match else ""


def elements(file: InputFile, *names: str, repair: Callable[[str], str] = str) -> Iterator[Element]:
    """Each element of these names, in any namespace. It is freed when the next is asked for."""
    parser = etree.XMLPullParser(
        tag=[f"{{*}}{name}" for name in names],
        encoding="utf-8",
        resolve_entities="internal",
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        for piece in _whole_lines(file):
            parser.feed(repair(_CONTROL.sub(" ", piece)).encode())
            for _, element in parser.read_events():
                yield element
                element.clear()
                while element.getprevious() is not None:
                    del element.getparent()[0]
        parser.close()
    except etree.XMLSyntaxError as error:
        raise InputError(
            f"{file.name}, line {error.lineno}: the XML is broken ({error.msg}). "
            "Correct that line, or export the file again"
        ) from None


def _whole_lines(file: InputFile) -> Iterator[str]:
    """Pieces that end at a line's end where there is one, so that repairs see whole tags."""
    rest = ""
    for number, chunk in enumerate(file.chunks()):
        text = rest + chunk if number else chunk.lstrip()
        end = text.rfind("\n") + 1 or text.rfind(">") + 1 or len(text)
        yield text[:end]
        rest = text[end:]
    yield rest


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def text_of(element: Element) -> str:
    """All the text inside, without inline codes and tracked deletions."""
    pieces, deletion = [element.text or ""], None
    for child in element:
        name = name_of(child)
        kind = " ".join(value for key, value in child.items() if key.lower().endswith("type"))
        if deletion:  # XLIFF 2 may mark its start and its end apart.
            deletion = None if child.get("startRef") == deletion else deletion
        elif _DELETION.search(f"{name} {kind}"):
            deletion = child.get("id") if name == "sm" else None
        elif name in _PAIRED_CODES or name in _LONE_CODES:
            pieces.append(_in_place_of(child, kind))
        else:
            pieces.append(text_of(child))
        if not deletion:
            pieces.append(child.tail or "")
    return "".join(pieces)


def _in_place_of(code: Element, kind: str) -> str:
    if name_of(code) == "cp":  # A control character, such as a tab.
        return " "
    native = code.text or code.get("equiv-text") or code.get("equiv") or ""
    if _BREAK_TYPE.search(kind) or _BREAK_CODE.search(native) or LINE_BREAK.search(native):
        return " "
    is_style = name_of(code) in _PAIRED_CODES or STYLE_TAG.fullmatch(native)
    return "" if is_style or _SILENT_CODE.match(native) else GAP


def language_tag(element: Element) -> str | None:
    tag: str | None = element.get(_XML_LANG) or element.get("lang")
    return tag


def locale_of(file: InputFile, element: Element, tag: str | None) -> Locale:
    if locale := parse_locale(tag or "") or parse_locale(re.split("[-_]", tag or "")[0]):
        return locale
    fault = f"the unknown language '{tag}'" if tag else "no language"
    raise InputError(
        f"{file.name}, line {element.sourceline}: <{name_of(element)}> has {fault}. "
        "Give it a code such as ko or ko-KR"
    )
