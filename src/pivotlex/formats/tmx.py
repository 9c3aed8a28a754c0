"""TMX translation memories."""

from collections.abc import Iterator

from pivotlex.formats.files import InputFile
from pivotlex.formats.units import Unit
from pivotlex.formats.xml import elements, language_tag, locale_of, text_of


def read_tmx(file: InputFile) -> Iterator[Unit]:
    for unit in elements(file, "tu"):
        yield Unit(
            [
                (locale_of(file, variant, language_tag(variant)), text_of(segment))
                for variant in unit.iterchildren("{*}tuv")
                for segment in variant.iterchildren("{*}seg")
            ]
        )
