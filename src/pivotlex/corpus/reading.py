"""A corpus's files as blocks of raw pairs, whatever their format."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, product
from pathlib import Path
from typing import Any, NamedTuple

from pivotlex.errors import InputError
from pivotlex.formats import gettext
from pivotlex.formats.archives import input_files
from pivotlex.formats.conllu import ConlluWord, read_conllu
from pivotlex.formats.files import InputFile
from pivotlex.formats.lmf import read_definitions, read_lmf
from pivotlex.formats.locales import Locale, parse_locale
from pivotlex.formats.readers import reader_for
from pivotlex.formats.sides import BATCH_ROWS, group_sides, in_step, read_segments
from pivotlex.formats.units import Unit, is_wanted
from pivotlex.settings.corpora import CorpusSource

LanguagePair = tuple[str, str]


class Block(NamedTuple):
    """Pairs as columns. Each dictionary has one entry a language."""

    locales: dict[str, Locale]
    texts: dict[str, list[str]]
    tokens: dict[str, list[list[ConlluWord]]]
    contexts: list[str] | None = None
    documents: list[str] | None = None
    is_ragged: list[bool] | None = None


@dataclass(frozen=True)
class SideFiles:
    """A corpus with one file a language."""

    name: str
    sides: dict[Locale, InputFile]
    documents: InputFile | None
    is_in_order = True

    def language_sets(self) -> set[frozenset[str]]:
        return {frozenset(locale.language for locale in self.sides)}

    def blocks(self, languages: LanguagePair) -> Iterator[Block]:
        variants = ([side for side in self.sides if side.language == code] for code in languages)
        for locales in product(*variants):
            files = [self.sides[locale] for locale in locales]
            readers: list[Iterator[Any]] = [
                read_conllu(file) if file.suffix == ".conllu" else read_segments(file)
                for file in files
            ]
            if self.documents:
                files.append(self.documents)
                readers.append(self.documents.lines())
            for batches in in_step(files, readers):
                documents = batches[2] if self.documents else None
                block = Block(dict(zip(languages, locales, strict=True)), {}, {}, None, documents)
                for code, file, rows in zip(languages, files, batches, strict=False):
                    if file.suffix == ".conllu":
                        block.tokens[code] = [sentence.tokens for sentence in rows]
                        rows = [sentence.text for sentence in rows]
                    block.texts[code] = rows
                yield block


@dataclass(frozen=True)
class UnitFiles:
    """A file, or a set of catalogues, that holds each text beside its translations."""

    name: str
    source: CorpusSource
    read: Callable[[], Iterator[Unit]]
    is_in_order: bool = True

    def language_sets(self) -> set[frozenset[str]]:
        found = {frozenset(locale for locale, _ in unit.texts) for unit in self.read()}
        return {
            frozenset(locale.language for locale in locales if is_wanted(locale, self.source))
            for locales in found
        }

    def blocks(self, languages: LanguagePair) -> Iterator[Block]:
        units = self.read()
        while batch := list(islice(units, BATCH_ROWS)):
            rows = defaultdict(list)
            for unit in batch:
                for (locale, text), (other_locale, other_text) in unit.pairs(languages):
                    rows[locale, other_locale].append(
                        (text, other_text, unit.context, unit.document, unit.is_ragged)
                    )
            for locales, found in rows.items():
                if all(is_wanted(locale, self.source) for locale in locales):
                    *texts, contexts, documents, is_ragged = map(list, zip(*found, strict=True))
                    by_language = dict(zip(languages, locales, strict=True))
                    columns = dict(zip(languages, texts, strict=True))
                    yield Block(by_language, columns, {}, contexts, documents, is_ragged)


@dataclass
class CorpusFiles:
    parts: list[SideFiles | UnitFiles] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)


@contextmanager
def open_corpus(
    path: Path, source: CorpusSource, languages: LanguagePair | None = None
) -> Iterator[CorpusFiles]:
    """Sorts the files by format. With `languages`, other languages' catalogues are left out."""

    def is_needed(name: str) -> bool:
        if not source.package:
            return True
        locale = parse_locale(gettext.folder_tag(name) or "")
        is_asked_for = locale is not None and (not languages or locale.language in languages)
        return is_asked_for and name.endswith(gettext.SUFFIXES)

    with input_files(path, source, is_needed) as files:
        contents, used = CorpusFiles(), set()
        for group in group_sides(files):
            sides = {locale: file for locale, file in group.items() if locale}
            if len({locale.language for locale in sides}) > 1:
                used |= {file.name for file in group.values()}
                name = " and ".join(file.name for file in sides.values())
                wanted = {side: file for side, file in sides.items() if is_wanted(side, source)}
                contents.parts.append(SideFiles(name, wanted, group.get(None)))
            elif sides and len(group) == len(files):
                _check_is_no_lone_side(*next(iter(sides.items())))
        if catalogues := [file for file in files if file.suffix in gettext.SUFFIXES]:
            used |= {file.name for file in catalogues}
            read = partial(gettext.read_catalogues, catalogues, source.message_language, languages)
            contents.parts.append(UnitFiles(source.address, source, read, is_in_order=False))
        for file in files:
            if file.name in used:
                continue
            if reader := reader_for(file, is_alone=len(files) == 1):
                reader = read_definitions if reader is read_lmf else reader
                contents.parts.append(UnitFiles(file.name, source, partial(reader, file)))
            else:
                contents.skipped.append(file.name)
        yield contents


def _check_is_no_lone_side(locale: Locale, file: InputFile) -> None:
    """A table may be named like a side, as in `pairs.ko.txt`; its tabs tell it apart."""
    if file.suffix != ".txt" or b"\t" not in file.head(1 << 16):
        raise InputError(
            f"{file.name} is only the {locale.language} side of a corpus: "
            "put the other side beside it, named alike but for the language"
        )
