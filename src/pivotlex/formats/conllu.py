"""CoNLL-U: sentences that are already tagged."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.formats.text import tidy

_COLUMNS = 10


class ConlluWord(NamedTuple):
    start: int
    """The offset in the sentence's text. The words of a contraction (du: de, le) share it."""
    form: str
    lemma: str
    tag: str
    xpos: str
    features: str = ""


class Sentence(NamedTuple):
    text: str
    tokens: list[ConlluWord]


def read_conllu(file: InputFile) -> Iterator[Sentence]:
    numbered = enumerate(file.lines(), 1)
    for is_blank, lines in groupby(numbered, key=lambda item: not item[1].strip()):
        if is_blank:
            continue
        text, rows = "", []
        for number, line in lines:
            if line.startswith("#"):
                key, _, value = line[1:].partition("=")
                text = tidy(value) if key.strip() == "text" else text
                continue
            cells = [tidy(cell) for cell in line.split("\t")]
            if len(cells) != _COLUMNS or not cells[0].replace("-", "").replace(".", "").isdecimal():
                raise InputError(
                    f"{file.name}, line {number}: a CoNLL-U word has a number and nine more "
                    "tab-separated columns. Export the file again"
                )
            if "." not in cells[0]:  # Empty nodes have no text.
                rows.append(cells)
        if rows:
            yield _sentence(text, rows)


def _sentence(text: str, rows: list[list[str]]) -> Sentence:
    written: list[tuple[str, bool, list[list[str]]]] = []
    contraction_end = 0
    for row in rows:
        first, _, last = row[0].partition("-")
        if not last and int(first) <= contraction_end:
            written[-1][2].append(row)
        else:
            written.append((row[1], "SpaceAfter=No" not in row[9], [] if last else [row]))
            contraction_end = int(last or 0)
    if text.replace(" ", "") != "".join(form for form, _, _ in written).replace(" ", ""):
        text = tidy("".join(form + " " * is_spaced for form, is_spaced, _ in written))
    tokens, end = [], 0
    for surface, _, words in written:
        start = max(text.find(surface, end), end)
        end = start + len(surface)
        for _, form, lemma, tag, xpos, features, *_ in words:
            lemma = form if lemma == "_" else lemma
            tokens.append(
                ConlluWord(
                    start,
                    form,
                    lemma,
                    "X" if tag == "_" else tag,
                    xpos.strip("_"),
                    features.strip("_"),
                )
            )
    return Sentence(text, tokens)
