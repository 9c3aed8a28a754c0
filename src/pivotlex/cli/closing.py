"""What a build says when it ends."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pivotlex.lexicon.confidence import LEVELS, is_calibrated
from pivotlex.lookup.index import Index


def closing_lines(folder: Path, lexicons: Sequence[Path], has_term_list: bool) -> Iterator[str]:
    """Read from the results, so a build with nothing to do says the same."""
    for direction in dict.fromkeys(lexicon.parent.name for lexicon in lexicons):
        with Index.of(folder, direction) as index:
            method, levels, corpora = (index.about[n] for n in ("method", "levels", "corpora"))
        yield f"{direction}: {sum(levels.values()):,} entries by {method}"
        if not sum(levels.values()):
            yield "  Nothing links the two languages: the inputs are too small or unlike."
        for level, least in LEVELS.items() if is_calibrated(method) else ():
            bound = f"{least} or more" if least > 0 else "the rest"
            yield f"  {levels[level]:>9,} of {level} confidence ({bound})"
        if not is_calibrated(method):
            yield "  Its scores order the translations, but are no confidence levels."
        yield from (f"  Lexicon: {path}" for path in lexicons if path.parent.name == direction)
        yield f"  Page: {folder / 'pages' / direction}.html"
        lists = sorted((folder / "term-lists" / direction).glob("*.csv")) if has_term_list else []
        for path in lists:
            count = f" ({len(path.read_bytes().splitlines()) - 1:,})" * (
                path.stem == "untranslated"
            )
            yield f"  Your terms, {path.stem}{count}: {path}"
        yield from (f"  Warning: {text}" for corpus in corpora for text in corpus["warnings"])
