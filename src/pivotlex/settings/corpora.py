"""Where corpora and dictionaries come from, and how corpora are cleaned."""

import codecs
import re
from pathlib import PurePath
from typing import Annotated, Any, Self
from urllib.parse import unquote, urlsplit

from pydantic import Field, PositiveInt, StringConstraints, field_validator, model_validator

from pivotlex.settings.base import Settings, digest
from pivotlex.settings.codes import LanguageCode, known_code, language_code

_WORD = r"\w[\w.+!-]*"
_PACKAGE = re.compile(rf"pypi:{_WORD}=={_WORD}|conda-forge:{_WORD}={_WORD}={_WORD}")
_URL = re.compile(r"https?://[^/]", re.IGNORECASE)
_OPUS = re.compile(rf"{_WORD}/{_WORD}(/\w+-\w+)?")
_URL_PARTS = re.compile(
    r"""(?P<scheme>\s*[\w+.-]+://)
    # A password may hold a bare / ? or #. What follows a colon is a password unless it is a port.
    (?:(?P<user>[^/?#:\[]*)(?::(?!\d*[/?#])[^@]*@(?:[^/?#]*@)?|(?::[^/?#]*)?@))?
    (?P<place>[^?#]*) (?P<query>\?[^#]*)?""",
    re.VERBOSE,
)
REDACTED = re.compile(r"\?redacted=[0-9a-f]{12}$")


def without_secrets(url: str) -> str:
    """The URL with a digest in place of its login and query. Any other text stays as it is.

    Any part of a query may be a token, and the digest still tells `?id=1` from `?id=2`. It leaves
    out the password, which could be guessed from it.
    """
    parts = _URL_PARTS.match(url)
    if not parts:
        return url
    user, query = parts["user"], parts["query"] or ""
    if user is not None or (query and not REDACTED.match(query)):
        query = f"?redacted={digest(user, query)}"
    return parts["scheme"] + parts["place"] + query


def redact(text: str) -> str:
    """The text with each URL in it `without_secrets`."""
    return re.sub(r"""[\w+.-]+://\S*[^\s'",\]}]""", lambda url: without_secrets(url[0]), text)


class Origin(Settings):
    """A file's address: one of `path`, `url`, `opus` and `package`, or a bare path or URL."""

    path: str | None = None
    """A file, a folder, an archive or a Moses prefix."""
    url: str | None = Field(default=None, repr=False)
    """A file or an archive on the web, plain or compressed."""
    opus: str | None = None
    """An OPUS corpus and its version, as in `TED2020/v1`."""
    package: str | None = None
    """`pypi:NAME==VERSION` or `conda-forge:NAME=VERSION=BUILD`; only its catalogues are read."""
    sha256: Annotated[str, StringConstraints(to_lower=True, pattern="^[0-9a-fA-F]{64}$")] | None = (
        None
    )
    """The file's checksum. Without it, the first download's is recorded."""
    languages: tuple[LanguageCode, ...] = ()
    """The languages to take from it. They name, in order, the columns of a headerless table."""

    @model_validator(mode="before")
    @classmethod
    def _from_bare_address(cls, value: object) -> object:
        if not isinstance(value, str | PurePath):
            return value
        return {"url" if _URL_PARTS.match(str(value)) else "path": str(value)}

    @model_validator(mode="before")
    @classmethod
    def _keep_opus_spelling(cls, value: Any) -> Any:
        """`languages` keeps only plain codes, so a variant goes in the name: `KDE4/v2/en-zh_TW`."""
        if not isinstance(value, dict) or str(value.get("opus")).count("/") != 1:
            return value
        tags = {}
        for key in ("languages", "locales"):
            for tag in value[key] if isinstance(value.get(key), list | tuple) else ():
                language, *rest = re.split("[-_]", str(tag or "no").strip())
                code = language_code(tag) if key == "languages" else known_code(str(tag))
                if key == "languages" or code in tags:
                    tags[code] = "_".join([language.lower(), *rest])
        if len(tags) != 2 or all(code == tag for code, tag in tags.items()):
            return value
        return value | {"opus": f"{value['opus']}/{'-'.join(sorted(tags.values()))}"}

    @field_validator("path", mode="before")
    @classmethod
    def _path_as_text(cls, value: object) -> object:
        return str(value) if isinstance(value, PurePath) else value

    @model_validator(mode="after")
    def _check_address(self) -> Self:
        if sum(map(bool, (self.path, self.url, self.opus, self.package))) != 1:
            raise ValueError("give exactly one of path, url, opus and package")
        if self.url and not _URL.match(self.url):
            raise ValueError(f"'{self.address}' is no http or https address")
        if self.opus and not _OPUS.fullmatch(self.opus):
            raise ValueError(f"'{self.opus}' is no OPUS name: write it as in TED2020/v1")
        if self.opus and len(self.languages) != 2:
            raise ValueError(f"{self.opus} needs its two languages, as in `languages: [ko, en]`")
        if self.package and not _PACKAGE.fullmatch(self.package):
            raise ValueError(
                f"'{self.package}' is no pinned package: "
                "write pypi:NAME==VERSION or conda-forge:NAME=VERSION=BUILD"
            )
        if len(self.languages) == 1 or len(set(self.languages)) < len(self.languages):
            raise ValueError(f"`languages` of {self.address} needs two or more different codes")
        return self

    @property
    def is_remote(self) -> bool:
        return not self.path

    @property
    def address(self) -> str:
        """What to call it in messages and records. It holds no password or token."""
        if self.opus and self.opus.count("/") == 1:
            return f"{self.opus}/{'-'.join(sorted(self.languages))}"
        return without_secrets(self.path or self.url or self.opus or self.package or "")

    @property
    def label(self) -> str:
        """A short name that any file system accepts. It keeps a file's suffixes."""
        if self.opus:
            name = self.address
        elif self.package:
            name = self.package.partition(":")[2]
        else:
            name = PurePath(unquote(urlsplit(self.address).path) if self.url else self.address).name
        return re.sub(r"[^A-Za-z0-9_.]+", "-", name)[-60:].strip("-.") or "data"


class Source(Origin):
    """An address, with the settings for reading its files."""

    encoding: str | None = None
    """The text encoding, such as `cp949`, where it is not recognised."""
    delimiter: Annotated[str, StringConstraints(min_length=1, max_length=1)] | None = None
    """What separates a table's cells, where it is not recognised."""
    columns: dict[LanguageCode, PositiveInt | str] = Field(default_factory=dict)
    """Each language's column, by heading or by number from 1: `{ko: Original, en: 3}`."""
    members: tuple[str, ...] = ()
    """Patterns for the files to read in a folder or an archive, such as `*train*`."""
    # Not in `repr`, from which digests are made: a new export in a folder must rerun nothing.
    exclude: tuple[str, ...] = Field(default=(), repr=False)
    """Files of a folder that are not read, by their paths within it."""
    locales: tuple[str, ...] = ()
    """The only variants to take of their languages, such as `zh_TW` or `pt-BR`."""
    max_unpacked_gb: float = Field(default=20, gt=0)
    """The most that an archive or a compressed file may unpack to."""

    @field_validator("encoding")
    @classmethod
    def _check_encoding(cls, name: str | None) -> str | None:
        try:
            return name and codecs.lookup(name).name
        except LookupError:
            raise ValueError(f"unknown encoding '{name}': try utf-8, utf-16 or cp949") from None


class CorpusSource(Source):
    """A parallel corpus."""

    sample: PositiveInt | None = None
    """Take this many of its clean pairs, at random but the same every time."""
    message_language: LanguageCode = "en"
    """The language of a gettext catalogue's `msgid`, unless the catalogue names it."""

    @model_validator(mode="after")
    def _check_languages_are_known(self) -> Self:
        if self.url and not (self.languages or self.columns):
            raise ValueError(
                f"the languages of {self.address} cannot be known before it is downloaded: "
                "write `{url: ..., languages: [ko, en]}`"
            )
        return self


class TextSource(Source):
    """Text in one language, a sentence or a paragraph a line."""

    language: LanguageCode | None = None
    """Not needed if the file's name gives it, as in `news.ko`."""

    @model_validator(mode="after")
    def _check_language_is_known(self) -> Self:
        if self.is_remote and not self.language:
            raise ValueError(f"give {self.address} its `language`")
        return self


class VectorSource(Source):
    """Word vectors in the text format of word2vec and fastText, the commonest word first."""

    language: LanguageCode
    """The words' language."""


class DictionarySource(Source):
    """A bilingual word list."""

    splits: tuple[str, ...] = ()
    """Take only the rows whose `split` column holds one of these, such as `dev`."""


class Cleaning(Settings):
    """Which pairs of segments are dropped."""

    max_characters: PositiveInt = 2000
    """The longest segment kept."""
    max_length_ratio: float = Field(default=4, gt=1)
    """How many times longer than is usual for the two languages one side may be."""
    check_script: bool = True
    """Drop a pair if a side has no letter of its language's script."""
