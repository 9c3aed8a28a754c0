"""From comparable text to clean segments in one language."""

import json
import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from pivotlex.corpus import filters
from pivotlex.corpus.bitext import REPORT, SEGMENTS
from pivotlex.corpus.sources import fetch_verified
from pivotlex.errors import InputError
from pivotlex.formats.archives import input_files
from pivotlex.formats.conllu import read_conllu
from pivotlex.formats.locales import letter_pattern, usual_locale
from pivotlex.formats.sides import BATCH_ROWS, files_in_language, read_segments
from pivotlex.settings.corpora import Cleaning, TextSource

_SENTENCE_END = re.compile(r"(?<=[.!?])\s|(?<=[。！？])")


def clean_text(sources: Sequence[TextSource], code: str, cleaning: Cleaning, folder: Path) -> None:
    """Writes the distinct lines in sorted order. A line that is too long is cut, not dropped."""
    tables, reports, dropped = [], [], Counter[str]()
    letters = letter_pattern(usual_locale(code)) if cleaning.check_script else r"\pL"
    for source in sources:
        lines, read, kept = _segments(source, code, cleaning.max_characters), 0, 0
        while batch := list(islice(lines, BATCH_ROWS)):
            table = pa.table(filters.plain_columns(code, batch))
            for reason, pattern in (("empty", r"\pL"), ("wrong_script", letters)):
                is_usable = pc.match_substring_regex(table[code], pattern)
                table = filters.keep(table, is_usable, reason, dropped)
            tables.append(table)
            read, kept = read + len(batch), kept + len(table)
        if not kept:
            raise InputError(
                f"{source.address} has no line of {code} text: check its name and its `language`; "
                "for an unusual script, set `cleaning.check_script` to false"
            )
        reports.append({"source": source.address, "read": read, "skipped": []})
    table = filters.in_canonical_order(pa.concat_tables(tables, promote_options="default"), [code])
    table = filters.drop_duplicates(table, [code], dropped)
    pq.write_table(table, folder / SEGMENTS, use_dictionary=False, write_statistics=False)
    report = {
        "languages": [code],
        "sources": reports,
        "read": len(table) + dropped.total(),
        "dropped": {reason: dropped[reason] for reason in filters.REASONS},
        "kept": len(table),
        "warnings": [],
    }
    (folder / REPORT).write_text(json.dumps(report, indent=2) + "\n")


def _segments(source: TextSource, code: str, longest: int) -> Iterator[str]:
    path = fetch_verified(source)
    with input_files(path, source) as files:
        for file in files_in_language(files, code):
            is_tagged = file.suffix == ".conllu"
            for line in (s.text for s in read_conllu(file)) if is_tagged else read_segments(file):
                yield from _cut(line, longest)


def _cut(line: str, longest: int) -> Iterator[str]:
    # With no other side to keep in step with, any line break will do.
    for part in line.splitlines():
        if len(part) <= longest:
            yield part
        else:
            for sentence in _SENTENCE_END.split(part):
                yield from textwrap.wrap(sentence, longest)
