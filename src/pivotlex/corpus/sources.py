"""What a workflow must know of its inputs before it starts: their files and their languages."""

import json
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from pivotlex.corpus.download import download, download_path, verify
from pivotlex.corpus.reading import Pair, open_corpus
from pivotlex.errors import InputError
from pivotlex.formats.archives import local_files
from pivotlex.formats.sides import language_in_name, side_of
from pivotlex.settings.base import digest
from pivotlex.settings.corpora import CorpusSource, Source, TextSource
from pivotlex.settings.locations import cache_folder

# Larger corpora are read through once, and what was found is cached.
_QUICK_BYTES = 300_000


def path_of(source: Source) -> Path:
    return Path(source.path).expanduser() if source.path else download_path(source)


def fetch(source: Source) -> Path:
    """The path, once the file is there: the cache may have been emptied."""
    return download(source) if source.is_remote else path_of(source)


def fetch_verified(source: Source) -> Path:
    """Checks a local file's `sha256` too, as a download's always is."""
    path = fetch(source)
    if source.sha256 and not source.is_remote:
        verify(path, source.sha256, source.address, "correct `sha256`")
    return path


def files_of(source: Source) -> list[Path]:
    """The local files that reading it depends on."""
    return [path_of(source)] if source.is_remote else local_files(path_of(source), source)


def languages_of(source: CorpusSource) -> set[str] | None:
    """None for a package, which offers whatever is asked. Local files are checked on the way."""
    if source.is_remote:
        return set(source.languages or source.columns) or None
    return {code for pair in _language_pairs(source) for code in pair}


def text_languages(source: TextSource) -> set[str]:
    if source.language:
        return {source.language}
    if found := {code for file in files_of(source) if (code := language_in_name(file.name))}:
        return found
    raise InputError(
        f"the name of {source.address} gives no language: name it as in news.ko or news.ko.txt, "
        "or list it under `texts` with its `language`"
    )


def offers(source: CorpusSource, languages: Pair) -> bool:
    """Whether the two stand side by side: a folder of ko-en and fr-en files offers no ko-fr."""
    if source.is_remote:
        return set(languages) <= (languages_of(source) or set(languages))
    return tuple(sorted(languages)) in _language_pairs(source)


def _language_pairs(source: CorpusSource) -> set[Pair]:
    files = files_of(source)
    stats = {str(file.absolute()): file.stat() for file in files}
    key = digest(source, {name: (stat.st_size, stat.st_mtime_ns) for name, stat in stats.items()})
    # The names of Moses files say it all.
    size = sum(stat.st_size for name, stat in stats.items() if not side_of(name))
    return _remembered(source.model_dump_json(), key, size > _QUICK_BYTES)


@cache
def _remembered(settings: str, key: str, is_large: bool) -> set[Pair]:
    memo = cache_folder() / "languages" / f"{key}.json"
    with suppress(OSError, ValueError):  # A memo that is missing or damaged is made anew.
        return {(first, second) for first, second in json.loads(memo.read_text())}
    pairs = _survey(CorpusSource.model_validate_json(settings))
    if is_large:
        with suppress(OSError):  # A read-only cache only costs time.
            memo.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", dir=memo.parent, delete=False) as draft:
                json.dump(sorted(pairs), draft)
            Path(draft.name).replace(memo)
    return pairs


def _survey(source: CorpusSource) -> set[Pair]:
    with open_corpus(path_of(source), source) as contents:
        if pairs := contents.language_pairs():
            return pairs
    raise no_pair_error(source)


def no_pair_error(source: CorpusSource, kind: str = "usable") -> InputError:
    """Says what the corpus holds instead, whatever its settings leave out."""
    unrestricted = source.model_copy(update={"languages": (), "locales": ()})
    found: set[str] = set()
    with suppress(InputError), open_corpus(path_of(source), unrestricted) as contents:
        if not contents.parts:
            return InputError(
                f"{source.address} holds no corpus in a known format: use TMX, XLIFF, gettext, "
                "TSV, CSV, XLSX, or one file a language named as in news.ko and news.en"
            )
        found = {
            code for part in contents.parts for codes in part.language_sets() for code in codes
        }
    remedy = (
        "Correct its `languages` and `locales`"
        if source != unrestricted
        else "It needs text with its translation"
    )
    return InputError(
        f"{source.address} has no {kind} pair "
        f"(languages found: {', '.join(sorted(found)) or 'none'}). {remedy}"
    )
