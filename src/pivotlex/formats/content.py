"""Tests of a column's cells: whether they are text, and in which language."""

from collections.abc import Sequence
from statistics import fmean

import regex

from pivotlex.formats.locales import Locale, letter_pattern
from pivotlex.formats.rows import Row
from pivotlex.formats.text import tidy

_WORD = regex.compile(r"[\p{L}\p{M}]+")
_NO_TEXT = regex.compile(r"\P{L}*|[!-~]*[0-9_][!-~]*|https?://\S+|[/\[].*[/\]]")
_PART_OF_SPEECH = regex.compile(
    r"(?i)(\W*(n[mf]?|v[it]?|[amf]|adj|adv|noun|propn|verbe?|adjecti(ve|f)|adverbe?|nom|prep"
    r"|pron|conj|명사|동사|형용사|부사|名詞|動詞|形容詞|副詞)\b\W*)+"
)


def column(rows: Sequence[Row], index: int) -> list[str]:
    """The column's non-empty cells."""
    return [cell for row in rows for cell in map(tidy, row.cells[index : index + 1]) if cell]


def is_text(cells: list[str]) -> bool:
    """False for numbers, identifiers, addresses and phonetic transcriptions."""
    return 2 * sum(not _NO_TEXT.fullmatch(cell) for cell in cells) > len(cells)


def are_labels(cells: list[str], rows: int) -> bool:
    """True for sparse remarks, repeated labels and parts of speech."""
    return len(set(cells)) <= max(rows > 1, rows // 10) or all(
        map(_PART_OF_SPEECH.fullmatch, cells)
    )


def in_script(locale: Locale, cells: list[str]) -> float:
    """The share of the cells that have a letter of the language's script."""
    return fmean([bool(regex.search(letter_pattern(locale), cell)) for cell in cells] or [0])


def familiarity(locale: Locale, cells: list[str]) -> float:
    """The mean Zipf frequency of each cell's rarest word: about 4 for a language's own words.

    It is 0 for a language that has no frequency list.
    """
    from wordfreq import available_languages, freq_to_zipf, get_frequency_dict

    if locale.language not in available_languages():
        return 0
    listed = get_frequency_dict(locale.language)
    words = (_WORD.findall(cell.casefold()) or [""] for cell in cells)
    return fmean([freq_to_zipf(min(listed.get(w, 1e-9) for w in cell)) for cell in words] or [0])
