"""From corpora to one clean bitext."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from pivotlex.corpus import filters
from pivotlex.corpus.dealing import Dealing
from pivotlex.corpus.reading import LanguagePair, SideFiles, UnitFiles, open_corpus
from pivotlex.corpus.sampling import Sample
from pivotlex.corpus.short_messages import (
    GOLD_MESSAGES,
    SHORT_MESSAGES,
    counted,
    short_messages,
    untranslated_messages,
)
from pivotlex.corpus.slips import find_slip
from pivotlex.corpus.sources import fetch_verified, no_pair_error, offers
from pivotlex.errors import InputError, warn
from pivotlex.formats.locales import usual_locale
from pivotlex.settings.corpora import Cleaning, CorpusSource

SEGMENTS, HELD_OUT, SET_ASIDE = "segments.parquet", "held_out.parquet", "set_aside.parquet"
REPORT = "report.json"
_GROUP_ROWS = 100_000  # what a reader has to hold at once
_SLIP_ROWS = 200_000  # how many pairs' lengths are held, to look for a slip
_PAPERWORK = re.compile("readme|licen[cs]e|copying", re.IGNORECASE)


@dataclass
class _Reading:
    """What one source gave. Its pairs are grouped by the scripts of their two sides."""

    source: CorpusSource
    samples: dict[tuple[str, ...], Sample] = field(default_factory=dict)
    copies: dict[tuple[str, ...], list[pa.Table]] = field(default_factory=dict)
    """Short messages that are alike on both sides."""
    read: int = 0
    dropped: Counter[str] = field(default_factory=Counter)
    skipped: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def clean_bitext(
    sources: Sequence[CorpusSource],
    languages: LanguagePair,
    cleaning: Cleaning,
    folder: Path,
    dealing: Dealing | None = None,
) -> None:
    """Writes the pairs of all the sources, in an order that depends on their text alone.

    `HELD_OUT` and `SET_ASIDE` have a pair once for each of its contexts; `SEGMENTS` has it once.
    """
    readings = [
        _read(source, languages, cleaning) for source in sources if offers(source, languages)
    ]
    warnings = [warning for reading in readings for warning in reading.warnings]
    dropped = sum((reading.dropped for reading in readings), Counter[str]())
    scripts = _choose_scripts(readings, languages, dropped, warnings)
    table = _joined([_sampled(r, scripts, languages, dropped) for r in readings], languages)
    # Sorting would join the blocks anyway, and hold a third copy of the text while it did.
    table = table.combine_chunks()
    pa.default_memory_pool().release_unused()
    table = filters.in_canonical_order(table, languages)
    copies = [copy for reading in readings for copy in reading.copies.get(scripts, ())]
    messages = counted(pa.concat_tables([short_messages(table, languages), *copies]))
    table = filters.drop_duplicates(table, [*languages, "context"], dropped)
    table = filters.drop_unequal_lengths(table, languages, cleaning, dropped)

    dealing = dealing or Dealing()
    table, held_out, set_aside = dealing.deal(table, languages)
    messages, gold_messages, _ = dealing.deal(messages, languages)
    table = filters.drop_duplicates(table, languages, dropped)

    moved = {"held_out": len(held_out), "set_aside": len(set_aside)}
    if not len(table):
        raise InputError(_nothing_left(sources, languages, dropped + Counter(moved)))
    folder.mkdir(parents=True, exist_ok=True)
    files = {SEGMENTS: table, HELD_OUT: held_out, SET_ASIDE: set_aside}
    for name, rows in (files | {SHORT_MESSAGES: messages, GOLD_MESSAGES: gold_messages}).items():
        pq.write_table(
            rows, folder / name, _GROUP_ROWS, use_dictionary=False, write_statistics=False
        )
    report = {
        "languages": languages,
        "sources": [
            {"source": reading.source.address, "read": reading.read, "skipped": reading.skipped}
            for reading in sorted(readings, key=lambda reading: reading.source.address)
        ],
        "read": sum(reading.read for reading in readings),
        "dropped": {reason: dropped[reason] for reason in filters.REASONS},
        **moved,
        "kept": len(table),
        "warnings": sorted(warnings),
    }
    text = json.dumps(report, ensure_ascii=False, indent=2)
    (folder / REPORT).write_text(f"{text}\n", encoding="utf-8", errors="replace")
    for warning in warnings:
        warn(warning)


def _read(source: CorpusSource, languages: LanguagePair, cleaning: Cleaning) -> _Reading:
    path = fetch_verified(source)
    reading = _Reading(source)
    with open_corpus(path, source, languages) as contents:
        reading.skipped = contents.skipped
        for part in contents.parts:
            _read_part(part, languages, cleaning, reading)
    if source.package:  # A package is tried for every language, so a missing one is no error.
        return reading
    if not reading.read:
        raise no_pair_error(source, "-".join(languages))
    unread = [name for name in reading.skipped if not _PAPERWORK.match(Path(name).name)]
    if unread and not source.is_remote:
        reading.warnings.append(
            f"{len(unread)} file(s) of {source.address} are in no known corpus format or lack "
            f"their other side, and were not read: {', '.join(unread[:3])}"
        )
    lost = reading.dropped.total()
    if lost == reading.read:
        raise InputError(_nothing_left([source], languages, reading.dropped))
    if ragged := reading.dropped["ragged"]:
        reading.warnings.append(
            f"{source.address}: {ragged} ragged row(s) were dropped, as they have too many or too "
            "few cells. Look for a tab or a line break inside a cell"
        )
    if 2 * lost > reading.read:
        reading.warnings.append(
            f"{source.address}: most of its {reading.read} {'-'.join(languages)} pairs were "
            f"dropped ({_counts(reading.dropped)})"
        )
    return reading


def _read_part(
    part: SideFiles | UnitFiles, languages: LanguagePair, cleaning: Cleaning, reading: _Reading
) -> None:
    lengths = np.empty((2, 0))
    done, slip = 0, None
    for block in part.blocks(languages):
        table = filters.block_table(block)
        reading.read += len(table)
        scripts = tuple(block.locales[code].script for code in languages)
        sample = reading.samples.setdefault(scripts, Sample(reading.source.sample, languages))
        sample.add(filters.drop_unusable(table, block, cleaning, reading.dropped))
        if not reading.source.sample:
            reading.copies.setdefault(scripts, []).append(untranslated_messages(table, languages))
        if part.is_in_order and not slip:
            lengths = np.hstack(
                [lengths, [pc.binary_length(table[c]).to_numpy() for c in languages]]
            )
            if lengths.shape[1] >= _SLIP_ROWS and not (slip := find_slip(*lengths)):
                done, lengths = done + lengths.shape[1], lengths[:, :0]
    if slip := slip or find_slip(*lengths):
        evidence = "their lengths stop agreeing"
        if slip.offset:
            late = languages[slip.offset > 0]
            evidence = f"the {late} side comes {abs(slip.offset)} row(s) late"
        reading.warnings.append(
            f"{part.name}: the sides seem to slip out of alignment near pair {done + slip.row}, "
            f"where {evidence}. Look there for a missing or a split line"
        )


def _choose_scripts(
    readings: list[_Reading], languages: LanguagePair, dropped: Counter[str], warnings: list[str]
) -> tuple[str, ...]:
    """One script a language, the usual one if it is there, so zh_CN never mixes with zh_TW."""
    sizes: Counter[tuple[str, ...]] = Counter()
    for reading in readings:
        sizes += Counter({key: sample.offered for key, sample in reading.samples.items()})
    usual = [usual_locale(code).script for code in languages]
    chosen = max(
        sorted(sizes),
        key=lambda key: (sum(a == b for a, b in zip(key, usual, strict=True)), sizes[key]),
        default=(),
    )
    for key in sorted(sizes.keys() - {chosen}):
        dropped["other_script_variant"] += sizes[key]
        others = (
            f"{c}-{s}" for c, s, kept in zip(languages, key, chosen, strict=True) if s != kept
        )
        warnings.append(
            f"{sizes[key]} pairs in {' and '.join(others)} were left out, so as not to mix "
            "scripts. A corpus's `locales` chooses the variant to read"
        )
    return chosen


def _sampled(
    reading: _Reading, scripts: tuple[str, ...], languages: LanguagePair, dropped: Counter[str]
) -> pa.Table:
    sample = reading.samples.pop(scripts, Sample(None, languages))
    table = _joined(sample.tables(), languages)
    dropped["not_sampled"] += sample.offered - len(table)
    return table


def _joined(tables: Iterable[pa.Table], languages: LanguagePair) -> pa.Table:
    columns = [*languages, "context", "document"]
    empty = pa.schema([(name, filters.TEXT) for name in columns]).empty_table()
    table = pa.concat_tables([empty, *tables], promote_options="default")
    return table.select(columns + sorted(table.column_names[len(columns) :]))


def _counts(dropped: Counter[str]) -> str:
    return ", ".join(f"{n} {reason.replace('_', ' ')}" for reason, n in dropped.most_common() if n)


def _nothing_left(
    sources: Sequence[CorpusSource], languages: LanguagePair, dropped: Counter[str]
) -> str:
    names = ", ".join(source.address for source in sources)
    remedy = "Add a corpus that has both languages"
    if dropped["wrong_script"]:
        remedy = (
            "Check that the two languages are not swapped; for an unusual script, "
            "set `cleaning.check_script` to false"
        )
    elif dropped["overlong"]:
        remedy = "Give one sentence a line, or raise `cleaning.max_characters`"
    return (
        f"no usable {'-'.join(languages)} pair is left of {names} "
        f"({_counts(dropped) or 'none was found'}). {remedy}"
    )
