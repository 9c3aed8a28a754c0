"""`pivotlex lookup`: one word's translations, with their evidence."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from pivotlex.lexicon.confidence import is_calibrated, level_of
from pivotlex.lexicon.origins import origin_note
from pivotlex.lookup.answers import REASONS, REASONS_WITHOUT_TEXT, Answer, Translation
from pivotlex.lookup.index import TARGETS, Index


def lookup(
    folder: Annotated[Path, Argument(help="The folder of a build.")],
    word: Annotated[list[str], Argument(help="A word or a term, in any form.")],
    top_k: Annotated[int, Option(min=1, max=TARGETS, help="The most translations to show.")] = 5,
    direction: Annotated[str | None, Option(help="As in ko-fr, if there are several.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON instead of text.")] = False,
) -> None:
    """Look up a word: its translations by sense, with example sentences."""
    with Index.of(folder, direction) as index:
        answer = index.look_up(" ".join(word), top_k)
    if as_json:
        print(json.dumps(asdict(answer), ensure_ascii=False))
    else:
        print("\n".join(_lines(answer, index.about)).strip())
    if answer.reason:
        raise Exit(1)


def _lines(answer: Answer, about: dict[str, Any]) -> Iterator[str]:
    has_levels = is_calibrated(about["method"])
    reasons = REASONS if about["corpora"] else REASONS | REASONS_WITHOUT_TEXT

    def rating(translation: Translation) -> str:
        level = level_of(translation.score) if has_levels else ""
        rated = f"{translation.score:.2f} {'reviewed' if translation.is_reviewed else level}"
        note = origin_note(translation.origin, translation.count)
        return f"{rated.strip()} ({note})" if note else rated.strip()

    if answer.reason:
        yield f"No entry for {answer.word} ({answer.reason}): {reasons[answer.reason]}."
    if answer.suggestions:
        yield f"Near spellings: {', '.join(answer.suggestions)}"
    for headword in answer.headwords:
        # An entry from a dictionary or a review has neither.
        seen = f"seen {headword.frequency:,}×" if headword.frequency else ""
        facts = ", ".join(filter(None, [headword.pos.lower(), seen]))
        yield f"\n{headword.text} ({facts})" if facts else f"\n{headword.text}"
        for sense in headword.senses:
            yield f"\n  via {sense.pivot}" if sense.pivot else ""
            yield from (f"    {each.target}  {rating(each)}" for each in sense.translations)
            best = sense.translations[0]
            for example in filter(None, (best.source_example, best.target_example)):
                yield f"      {example.language}: {example.text}"
                if example.other_text:
                    yield f"        {example.other_language}: {example.other_text}"
