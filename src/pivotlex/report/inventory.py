"""What a build says when it starts: each input, and those that it will not use."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from rich.filesize import decimal

from pivotlex.corpus.sources import files_of, languages_of, path_of, survey, text_languages
from pivotlex.errors import InputError
from pivotlex.formats.sides import language_in_name
from pivotlex.settings.corpora import CorpusSource, Source, TextSource
from pivotlex.settings.languages import language
from pivotlex.settings.study import Study


@dataclass(frozen=True)
class Inventory:
    study: Study
    excluded: Mapping[Path, str]
    """Files that are left out of a folder, each with the reason."""
    used: Collection[str]
    """The paths of the files that some step uses, and the addresses of its downloads."""
    pairs: Collection[tuple[str, ...]]
    """The pairs of languages for which a corpus is read."""
    backends: Mapping[str, str]
    teachers: Mapping[str, str | None]
    """These two are by language."""

    def lines(self) -> Iterator[str]:
        yield "Inputs:"
        for _, role, source in self.study.inputs():
            files = [file for file in files_of(source) if file.exists()]
            size = decimal(sum(file.stat().st_size for file in files)) if files else "to download"
            yield f"  {role}: {source.address} ({self._languages(source, role)}; {size})"
        for file, reason in self.excluded.items():
            yield f"  not read as part of its folder: {file} ({reason})"
        yield from (f"  Warning: {warning}" for warning in self.warnings())
        if codes := sorted({*self.backends, *self.teachers}):
            yield "Taggers:"
            yield from (f"  {code}: {self._tagger(code)}" for code in codes)

    def _tagger(self, code: str) -> str:
        data, backend = language(code), self.backends.get(code, "plain")
        if teacher := self.teachers.get(code):
            with_list = f", with the words of {data.word_list.label}" if data.word_list else ""
            if self.backends.get(teacher, "plain") == "plain":
                return f"taught by {teacher} only if its files have tags{with_list}"
            return f"taught by {teacher}{with_list}"
        if backend == "plain":
            return "none, so its words have no parts of speech unless its files give them"
        model = data.model_of(backend)
        return f"{backend}, with {model.label}" if model else backend

    def warnings(self) -> Iterator[str]:
        read = ", ".join(sorted("-".join(pair) for pair in self.pairs)) or "no corpus"
        for name, role, source in self.study.inputs():
            if name in ("corpora", "background") and isinstance(source, CorpusSource):
                unused = list(self._unused_parts(source))
                for part, codes in unused:
                    yield f"{part} is not used: it has {codes}, and this build reads {read}"
                if unused:
                    continue
            names = [source.address] if source.is_remote else list(map(str, files_of(source)))
            if name != "reviewed" and not any(each in self.used for each in names):
                methods = ", ".join(self.study.methods) if self.study.directions else "translation"
                yield f"the {role} {source.address} is not used by {methods} with these inputs"
            elif isinstance(source, TextSource) and not source.language:
                for each in names:
                    if not language_in_name(each):
                        yield f"{each} is not used: its name gives no language, as news.ko does"

    def _unused_parts(self, source: CorpusSource) -> Iterator[tuple[str, str]]:
        parts = {source.address: [list(languages_of(source))]}
        for name, sets in (parts if source.is_remote else survey(source)).items():
            is_read = any(set(pair) <= set(codes) for pair in self.pairs for codes in sets)
            if not is_read and not source.package:
                yield name, ", ".join(sorted({c for codes in sets for c in codes})) or "no pairs"

    def _languages(self, source: Source, role: str) -> str:
        codes = set(source.languages or source.columns)
        if isinstance(source, CorpusSource):
            codes = languages_of(source)
        elif isinstance(source, TextSource):
            codes = text_languages(source)
        elif own := getattr(source, "language", None):
            codes = {own}
        elif own := getattr(source, "direction", None):
            codes = set(own)
        elif role == "dictionary" and not codes and not source.is_remote:
            with suppress(InputError):  # Its reader will say what is wrong.
                codes = languages_of(CorpusSource(path=str(path_of(source))))
        directions = self.study.directions or self.study.translation.directions
        ends = {"term list": [0], "text to translate": [0], "reference translation": [1]}
        codes = codes or {each[end] for each in directions for end in ends.get(role, [0, 1])}
        return ", ".join(sorted(codes))
