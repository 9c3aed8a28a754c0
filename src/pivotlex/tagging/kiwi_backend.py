"""Kiwi, for Korean."""

from collections.abc import Iterable, Iterator

from kiwipiepy import Kiwi

from pivotlex.tagging.korean import headwords
from pivotlex.tagging.text import Tagger, Token


def kiwi_tagger() -> Tagger:
    # The multi-word dictionary would turn ordinary phrases into titles of films and songs.
    kiwi = Kiwi(num_workers=1, load_multi_dict=False, load_typo_dict=False)

    def tag(lines: Iterable[str]) -> Iterator[list[Token]]:
        for line in lines:
            # A suffix such as -I marks an irregular stem.
            morphemes = ((m.form, m.tag.split("-")[0], m.start, m.end) for m in kiwi.tokenize(line))
            yield headwords(line, morphemes)

    return tag
