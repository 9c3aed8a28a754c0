"""Corpora with one file a language, as Moses and CoNLL-U have them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile, plain_name
from pivotlex.formats.locales import Locale, locales_in_name, parse_locale

BATCH_ROWS = 20_000
_SIDE = re.compile(r"(?:(.*?)\.)??([\w@-]+)(\.txt|\.conllu)?", re.IGNORECASE)
# Each of these file types is also a language's code.
_FILE_TYPES = re.compile(
    "bak|bin|csv|dic|dtd|gif|htm|ids|ini|log|mo|ods|old|pdf|png|pot|rtf|svg|tab|tar|tbx|tgz|tmp"
    "|tmx|tsv|txt|whl|xlf|xls|xml|yml|zip"
)
_LEIPZIG_NAME = re.compile(r"([a-z]{3})[-_].*(?:[-_]sentences\.txt|_\d+[KM]\.(?:tar|tgz))")
_LINE_NUMBER = re.compile(r"^\s*\d+\t")
_LETTER = re.compile(r"[^\W\d_]")


class LanguageFile(NamedTuple):
    prefix: str
    locale: Locale | None
    """None for the file of document names."""
    is_tagged: bool


def side_of(name: str) -> LanguageFile | None:
    """Reads `news.ko`, `news.ko.xz`, `news.ko.txt`, `ko.txt`, `news.ko.conllu` and `news.doc`."""
    match = _SIDE.fullmatch(plain_name(name))
    if not match or not (match[1] or match[3]) or _FILE_TYPES.fullmatch(match[2].lower()):
        return None
    prefix, tag, is_tagged = match[1] or "", match[2], (match[3] or "").lower() == ".conllu"
    if tag == "doc":
        return LanguageFile(prefix, None, False)
    locale = parse_locale(tag)
    if locale is None:
        return None
    # `ko-en.txt` and `pairs.dev.txt` are tables, though `ko-en` and `dev` pass for language tags.
    if match[3] and not is_tagged and (len(locale.language) > 2 or locales_in_name(f"{tag}.txt")):
        return None
    return LanguageFile(prefix, locale, is_tagged)


def language_in_name(name: str) -> str | None:
    """Of a side, or of a Leipzig corpus such as `fra_news_2022_1M-sentences.txt`."""
    side, leipzig = side_of(name), _LEIPZIG_NAME.fullmatch(plain_name(name))
    locale = side.locale if side else parse_locale(leipzig[1]) if leipzig else None
    return locale.language if locale else None


def files_in_language(files: list[InputFile], code: str) -> list[InputFile]:
    """The files named for the language; failing that, Leipzig sentence files; or else all."""
    named = [file for file in files if language_in_name(file.name) == code]
    return named or [f for f in files if plain_name(f.name).endswith("-sentences.txt")] or files


def read_segments(file: InputFile) -> Iterator[str]:
    """The lines of a text in one language, without their numbers if they are numbered."""
    lines = file.lines()
    first = list(islice(lines, 1000))
    filled, lines = [line for line in first if line.strip()], chain(first, lines)
    widths = [sum(bool(_LETTER.search(cell)) for cell in line.split("\t")) for line in first]
    for width, rows in Counter(widths).items():
        if width > 1 and 2 * rows > len(filled):
            raise InputError(
                f"{file.name} has columns, separated by tabs, from line {widths.index(width) + 1} "
                "on: keep its own language's column alone, or name it as a table, as in ko-en.tsv"
            )
    if 2 * sum(map(bool, map(_LINE_NUMBER.match, filled))) > len(filled):
        return (_LINE_NUMBER.sub("", line) for line in lines)
    return lines


def group_sides(files: Iterable[InputFile]) -> list[dict[Locale | None, InputFile]]:
    """The files of each corpus. A tagged side stands in for the same side in plain text."""
    groups: dict[tuple[PurePosixPath, str], dict[Locale | None, InputFile]] = defaultdict(dict)
    for file in files:
        if side := side_of(file.name):
            group = groups[PurePosixPath(file.name).parent, side.prefix]
            if side.is_tagged or side.locale not in group:
                group[side.locale] = file
    return list(groups.values())


def in_step(
    files: Sequence[InputFile], readers: Sequence[Iterator[Any]]
) -> Iterator[list[list[Any]]]:
    """Equal batches of each file's rows. Threads let the files decompress side by side."""
    done = 0
    with ThreadPoolExecutor(len(readers)) as pool:
        while any(batches := list(pool.map(lambda rows: list(islice(rows, BATCH_ROWS)), readers))):
            if len(set(map(len, batches))) > 1:
                yield _without_blank_ends(files, readers, batches, done)
                return
            done += len(batches[0])
            yield batches


def _without_blank_ends(
    files: Sequence[InputFile],
    readers: Sequence[Iterator[Any]],
    batches: list[list[Any]],
    done: int,
) -> list[list[Any]]:
    """Editors leave blank lines at a file's end; any other difference in length is a fault."""
    shortest = min(map(len, batches))
    counts, has_extra_text = [], False
    for file, reader, batch in zip(files, readers, batches, strict=True):
        count = done + shortest
        for rows in (batch[shortest:], reader):
            for row in rows:
                count += 1
                has_extra_text |= bool(str(row).strip())
        rows_name = "sentences" if file.suffix == ".conllu" else "lines"
        counts.append(f"{file.name} has {count} {rows_name}")
    if has_extra_text:
        raise InputError(
            f"{' but '.join(counts)}: the files of a corpus must match one for one. "
            "Align them again, or put back what is missing"
        )
    return [batch[:shortest] for batch in batches]
