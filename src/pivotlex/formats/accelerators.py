"""The marks of a menu's shortcut keys: `_File`, `Pre&ferences`, `~Insert` and `파일(_F)`."""

import regex

_APPENDED = regex.compile(r"\s?[(（][_&~][A-Za-z0-9][)）]")
# Chinese, Japanese and Korean append their accelerators, and write ranges with a tilde.
_LETTER = r"[[\p{L}\p{M}]--[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}ー]]"
# The marker is looked for first, which is fastest. Paths, calls and queries do not match.
_MARKER = regex.compile(
    rf"[_&~](?<=(?<![\w&~.?$%]|[/.]\S*/)(?P<before>{_LETTER}*).)"
    rf"(?=(?P<after>{_LETTER}++)(?![\w&~=]|\(\)|\.\w))",
    regex.V1,
)
_SENTENCE = regex.compile(r"[^.]\.(?:\s|$)|=")
_LABEL_WORDS = 10


def without_accelerators(text: str, translation: str) -> str:
    """Keeps `max_length` and `R&D`. The translation may be empty."""
    text = _APPENDED.sub("", text)
    markers = len(_MARKER.findall(text))
    if not markers:
        return text
    plain: str = _MARKER.sub(
        lambda marker: "" if _is_accelerator(marker, markers, translation) else marker[0], text
    )
    return plain


def _is_accelerator(marker: regex.Match[str], markers: int, translation: str) -> bool:
    before, after = marker["before"], marker["after"]
    words = len(marker.string.split())
    is_label = words <= _LABEL_WORDS and not _SENTENCE.search(marker.string)
    if not before and (after.istitle() or (is_label and markers == 1)):
        return True
    # Several markers, or a word that the translation repeats, indicate an identifier.
    is_name = before + marker[0] + after in translation and (words > 2 or before.islower())
    if markers > 1 or is_name:
        return False
    others = list(_MARKER.finditer(translation))
    if _APPENDED.search(translation) or any(map(_splits_a_word, others)):
        return is_label or _splits_a_word(marker) or marker[0] != "_"
    if not before:
        return bool(others)
    if not is_label:
        return _splits_a_word(marker) and (marker[0] == "~" or before.istitle())
    if others and any(map(_is_unlike_a_name, [marker, *others])):
        return True
    is_short = words <= 2 or len(before) <= 3 or marker[0] == "&"
    return _splits_a_word(marker) or (is_short and before.istitle() and after.islower())


def _splits_a_word(marker: regex.Match[str]) -> bool:
    """Whether one side of the marker is too short for a word, which is rare in an identifier."""
    before, after = marker["before"], marker["after"]
    if not before or not after.islower():
        return not before
    if marker[0] == "&":
        return len(before) <= 2 < len(before + after)  # Not `r&b`.
    is_initial = len(before) <= 2 and (before.istitle() or not (before + after).isascii())
    return is_initial or min(len(before), len(after)) == 1 or marker[0] == "~"


def _is_unlike_a_name(marker: regex.Match[str]) -> bool:
    """Weaker evidence, which will do where a label and its translation both have a marker."""
    before, after = marker["before"], marker["after"]
    shorter = min(len(before), len(after))
    if not after.islower():
        return shorter == 1 and marker[0] != "&"  # `HTTP_S`, but not `R&D`.
    return shorter <= 2 or before.istitle() or marker[0] == "&"
