"""TBX termbases, in version 2 (`martif`) and version 3."""

from collections.abc import Iterator

from pivotlex.formats.files import InputFile
from pivotlex.formats.units import Unit
from pivotlex.formats.xml import elements, language_tag, locale_of, text_of


def read_tbx(file: InputFile) -> Iterator[Unit]:
    for concept in elements(file, "termEntry", "conceptEntry"):
        yield Unit(
            [
                (locale_of(file, section, language_tag(section)), text_of(term))
                for section in concept.iterchildren("{*}langSet", "{*}langSec")
                for term in section.iter("{*}term")
            ]
        )
