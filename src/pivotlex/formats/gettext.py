"""gettext catalogues, as text (.po) and compiled (.mo)."""

import re
import struct
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import PurePosixPath
from typing import Any

import polib

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile, plain_name
from pivotlex.formats.locales import Locale, parse_locale, usual_locale
from pivotlex.formats.messages import plain_message
from pivotlex.formats.units import LocaleText, Unit

SUFFIXES = (".po", ".mo", ".gmo")
# Some catalogues have keys such as `label_title` for ids, and the English in a comment.
_KEY = re.compile(r"[a-z0-9]+(?:_[a-z0-9-]+)+")
_DEFAULT_TEXT = re.compile(r'^Default: "(.*)"$', re.MULTILINE | re.DOTALL)
# polib splits lines on all of these, though gettext does not.
_FALSE_LINE_END = re.compile("\r(?!\n)|[\v\f\x1c-\x1e\x85\u2028\u2029]")


def folder_tag(name: str) -> str | None:
    """The `ko` of `ko/LC_MESSAGES/app.mo`, from which gettext itself takes the language."""
    folder = PurePosixPath(name).parent
    return folder.parent.name if folder.name == "LC_MESSAGES" else None


def read_catalogues(
    files: Iterable[InputFile], message_language: str, languages: Collection[str] | None
) -> Iterator[Unit]:
    """A message with its translations from all the catalogues, as often as they have it."""
    translations: dict[tuple[LocaleText, str], Counter[LocaleText]] = defaultdict(Counter)
    # A .po file takes the place of the .mo file compiled from it.
    by_stem = {
        PurePosixPath(file.name).with_name(plain_name(file.name)).with_suffix(""): file
        for file in sorted(files, key=lambda file: file.suffix == ".po")
    }
    for file in by_stem.values():
        locale = parse_locale(folder_tag(file.name) or "")
        if locale and languages and locale.language not in languages:
            continue
        catalogue = _parse(file)
        stated = parse_locale(catalogue.metadata.get("X-Source-Language", ""))
        original = stated or usual_locale(message_language)
        locale = locale or _stated_locale(file, catalogue, original)
        if locale.language != original.language:
            for context, message, translation in _messages(catalogue):
                key = (original, plain_message(message, translation)), context
                translations[key][locale, plain_message(translation, message)] += 1
    for (original_text, context), texts in translations.items():
        for earlier in range(max(texts.values())):
            yield Unit([original_text, *(text for text in texts if texts[text] > earlier)], context)


def _parse(file: InputFile) -> Any:
    try:
        if file.suffix == ".po":
            # The line end keeps polib from taking the text for a path.
            return polib.pofile(_FALSE_LINE_END.sub(" ", "\n".join(file.lines())) + "\n")
        data = file.whole()
        return polib.mofile(
            data, encoding=file.source.encoding or polib.detect_encoding(data, True)
        )
    except (OSError, ValueError, struct.error) as error:
        raise InputError(
            f"{file.name} is no valid gettext catalogue: {error}. "
            "`msgfmt --check` shows what to put right"
        ) from None


def _stated_locale(file: InputFile, catalogue: Any, original: Locale) -> Locale:
    path = PurePosixPath(file.name)
    stem = PurePosixPath(plain_name(file.name)).stem
    set_languages = [code for code in file.source.languages if code != original.language]
    tags = [catalogue.metadata.get("Language", ""), *set_languages[: len(set_languages) == 1]]
    if locale := next(filter(None, map(parse_locale, tags)), None):
        return locale
    for tag in (stem.rpartition(".")[2], re.split("[-_]", stem)[-1], path.parent.name):
        if (locale := parse_locale(tag)) and len(locale.language) == 2:
            return locale
    raise InputError(
        f"{file.name} does not say which language it is in: add a `Language:` header, "
        f"name it as in ko.po, or set its `languages`, as in [ko, {original.language}]"
    )


def _messages(catalogue: Any) -> Iterator[tuple[str, str, str]]:
    for entry in catalogue:
        if entry.obsolete or "fuzzy" in getattr(entry, "flags", ()):
            continue
        default = _DEFAULT_TEXT.search(getattr(entry, "comment", None) or "")
        if not default and _KEY.fullmatch(entry.msgid):
            continue
        forms = entry.msgstr_plural or {0: entry.msgstr}
        for index, message in enumerate(
            [default[1] if default else entry.msgid, entry.msgid_plural]
        ):
            if message and forms.get(index):
                yield entry.msgctxt or "", message, forms[index]
