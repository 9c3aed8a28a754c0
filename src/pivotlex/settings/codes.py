"""Language codes and directions, however they are spelled."""

from typing import Annotated, NamedTuple

import langcodes
import yaml
from pydantic import BeforeValidator, PlainSerializer

from pivotlex.errors import InputError
from pivotlex.settings.locations import RESOURCES

OPUS_SPELLINGS = yaml.safe_load((RESOURCES / "opus.yaml").read_bytes())


def standard_tag(tag: str) -> str:
    """`ja` for OPUS's `jp`, and so on; any other tag stays as it is."""
    return str(OPUS_SPELLINGS["codes"].get(tag.lower(), tag))


def known_code(tag: str) -> str | None:
    """`ko` for `KO`, `ko-KR`, `ko_KR` or `kor`; None for what is no language tag."""
    tag = standard_tag(tag)
    if not langcodes.tag_is_valid(tag):
        return None
    return langcodes.Language.get(tag).prefer_macrolanguage().language


def language_code(tag: object) -> str:
    # YAML reads Norwegian's code, `no`, as false.
    code = "no" if tag is False else known_code(str(tag).strip())
    if code is None:
        raise InputError(f"unknown language '{tag}': use an ISO 639 code such as ko, fr or en")
    return code


class Direction(NamedTuple):
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"


def parse_direction(value: object) -> Direction:
    """Reads `ko-fr`, or a pair of language tags."""
    tags = value if isinstance(value, list | tuple) else str(value).split("-")
    if len(tags) != 2:
        raise InputError(f"'{value}' is no direction: write two language codes, as in ko-fr")
    source, target = map(language_code, tags)
    if source == target:
        raise InputError(f"the source and the target are both '{source}'")
    return Direction(source, target)


LanguageCode = Annotated[str, BeforeValidator(language_code)]
DirectionName = Annotated[Direction, BeforeValidator(parse_direction), PlainSerializer(str)]
