"""Which of a study's inputs have which languages, and through which pivots they connect them."""

from functools import cached_property
from itertools import product

from pivotlex.corpus.sources import language_sets, text_languages
from pivotlex.errors import InputError
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import CorpusSource, TextSource
from pivotlex.settings.methods import Available
from pivotlex.settings.study import Study


class Connections:
    def __init__(self, study: Study) -> None:
        self.study = study

    @cached_property
    def _language_sets(self) -> list[tuple[CorpusSource, list[set[str]]]]:
        """Of each corpus, in an order that does not depend on the config's."""
        distinct = {repr(source): source for source in self.study.corpora}
        return [(distinct[name], language_sets(distinct[name])) for name in sorted(distinct)]

    def corpora(self, one: str, other: str) -> list[CorpusSource]:
        """Those that have the two languages side by side."""
        return [
            source
            for source, sets in self._language_sets
            if any(not codes or codes >= {one, other} for codes in sets)
            # A package's catalogues pair each language with that of their messages.
            and (not source.package or source.message_language in (one, other))
        ]

    def texts(self, code: str) -> list[TextSource]:
        found = {repr(s): s for s in self.study.texts if code in text_languages(s)}
        return [found[name] for name in sorted(found)]

    def partners(self, code: str) -> list[str]:
        """The languages with which it has a corpus."""
        named = {source.message_language for source in self.study.corpora if source.package}
        named = named.union(*(codes for _, sets in self._language_sets for codes in sets))
        return sorted(other for other in named - {code} if self.corpora(code, other))

    def text_partners(self, code: str) -> list[str]:
        """The language itself if it has comparable text, and otherwise its `partners`."""
        if not (partners := [code] if self.texts(code) else self.partners(code)):
            raise InputError(f"there is no text in {code}: give some, as in --text news.{code}")
        return partners

    def pivots(self, direction: Direction) -> list[str]:
        """The languages through which the corpora connect the two."""
        named = sorted(set(self.study.pivots) - set(direction)) if self.study.corpora else []
        for pivot, end in product(named, direction):
            if not self.corpora(end, pivot):
                raise InputError(f"no corpus has both {end} and the pivot {pivot}: {self.hint()}")
        if named:
            return named
        shared = sorted(set(self.partners(direction.source)) & set(self.partners(direction.target)))
        return self._pivots_beside_direct(direction, shared) if self.corpora(*direction) else shared

    def _pivots_beside_direct(self, direction: Direction, pivots: list[str]) -> list[str]:
        """The fewest pivots that reach the text which a direct corpus lacks."""
        sets = [codes for _, own in self._language_sets for codes in own]
        packages = [s for s in self.study.corpora if s.package and not s.languages]
        sets += [{source.message_language, end} for source in packages for end in direction]
        sets = [codes for codes in sets if codes & set(direction) and not codes >= set(direction)]
        reach = {pivot: [codes for codes in sets if pivot in codes] for pivot in pivots}
        taken: set[str] = set()
        for pivot in sorted(pivots, key=lambda pivot: -len(reach[pivot])):
            has_both_ends = set(direction) <= set().union(*reach[pivot])
            if has_both_ends and any(taken.isdisjoint(codes) for codes in reach[pivot]):
                taken.add(pivot)
        return sorted(taken)

    def available(self, direction: Direction) -> Available:
        return Available(
            pivots=bool(self.pivots(direction)),
            parallel=bool(self.corpora(*direction)),
            texts=bool(self.study.texts),
            vectors=any(source.language in direction for source in self.study.vectors),
            dictionaries=bool(self.study.dictionaries),
        )

    def hint(self) -> str:
        """Ends a message about a missing corpus."""
        names = {"-".join(sorted(set().union(*sets))) for _, sets in self._language_sets} - {""}
        return (
            f"the corpora have {'; '.join(sorted(names))}" if names else "name some with --corpus"
        )
