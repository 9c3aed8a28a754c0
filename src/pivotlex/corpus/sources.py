"""What a workflow must know of its inputs before it starts: their files and their languages."""

from contextlib import suppress
from pathlib import Path

from pivotlex.code_digest import code_digest
from pivotlex.corpus.download import download, download_path, verify
from pivotlex.corpus.memos import remembered
from pivotlex.corpus.reading import LanguagePair, open_corpus
from pivotlex.errors import InputError
from pivotlex.formats.archives import local_files
from pivotlex.formats.sides import language_in_name
from pivotlex.settings.corpora import CorpusSource, Source, TextSource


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


def language_sets(source: CorpusSource) -> list[set[str]]:
    """The languages that stand side by side somewhere in it. Local files are checked on the way."""
    if source.is_remote:
        return [set(source.languages or source.columns)]
    return [set(codes) for sets in survey(source).values() for codes in sets]


def languages_of(source: CorpusSource) -> set[str]:
    """Empty for a package, whose languages are unknown before it is downloaded."""
    return set().union(*language_sets(source))


def text_languages(source: TextSource) -> set[str]:
    if source.language:
        return {source.language}
    if found := {code for file in files_of(source) if (code := language_in_name(file.name))}:
        return found
    raise InputError(
        f"the name of {source.address} gives no language: name it as in news.ko or news.ko.txt, "
        "or list it under `texts` with its `language`"
    )


def offers(source: CorpusSource, languages: LanguagePair) -> bool:
    """Whether the two stand side by side: a folder of ko-en and fr-en files offers no ko-fr."""
    return any(not codes or codes >= set(languages) for codes in language_sets(source))


def survey(source: CorpusSource) -> dict[str, list[list[str]]]:
    """For each part of a local corpus, by name, the languages that stand side by side in it."""

    def find() -> dict[str, list[list[str]]]:
        with open_corpus(path_of(source), source) as contents:
            parts = {
                part.name: sorted(sorted(codes) for codes in part.language_sets() if len(codes) > 1)
                for part in contents.parts
            }
        if not any(parts.values()):
            raise no_pair_error(source)
        return parts

    return dict(remembered([source, code_digest(Path(__file__))], files_of(source), find))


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
