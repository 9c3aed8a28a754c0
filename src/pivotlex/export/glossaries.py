"""The line-based formats. Each writer returns its bytes and how many pairs they hold."""

from collections import defaultdict
from collections.abc import Sequence

from pivotlex.errors import InputError
from pivotlex.export.selection import ExportedPair, Selection

_DEEPL_TERM_BYTES, _DEEPL_BYTES = 1024, 10 * 2**20


def write_omegat(selection: Selection) -> tuple[bytes, int]:
    return _file(
        [
            f"{pair.source}\t{pair.target}\t"
            + "; ".join(filter(None, [selection.remark(pair), pair.pivots]))
            for pair in selection.pairs
            if not pair.source.startswith("#")  # To OmegaT, such a line is a comment.
        ]
    )


def write_deepl(selection: Selection) -> tuple[bytes, int]:
    """DeepL takes one translation for each source."""
    best: dict[str, str] = {}
    for pair in selection.pairs:
        if max(len(pair.source.encode()), len(pair.target.encode())) <= _DEEPL_TERM_BYTES:
            best.setdefault(pair.source, pair.target)
    data, count = _file([f"{source}\t{target}" for source, target in best.items()])
    if len(data) > _DEEPL_BYTES:
        raise InputError("DeepL takes no glossary of more than 10 MiB: raise --min-confidence")
    return data, count


def write_muse(selection: Selection) -> tuple[bytes, int]:
    return _file([f"{pair.source} {pair.target}" for pair in _single_words(selection)])


def write_moses(selection: Selection) -> tuple[bytes, int]:
    """`target source P(target | source)`, as in `lex.f2e`."""
    pairs = [pair for pair in _single_words(selection) if pair.score > 0]
    totals: dict[str, float] = defaultdict(float)
    for pair in pairs:
        totals[pair.source] += pair.score
    return _file([f"{p.target} {p.source} {p.score / totals[p.source]:.7f}" for p in pairs])


def _single_words(selection: Selection) -> list[ExportedPair]:
    """Spaces separate these formats' columns."""
    return [pair for pair in selection.pairs if " " not in pair.source + pair.target]


def _file(lines: Sequence[str]) -> tuple[bytes, int]:
    return "".join(f"{line}\n" for line in lines).encode(), len(lines)
