"""A program's messages without their markup, placeholders and accelerators."""

import html
import re

_LINE_TAG = re.compile(r"</?(?:br|p|li|ul|ol|div|tr|td|th|h\d)\b[^<>]*>", re.IGNORECASE)
TAG = re.compile(r"</?[A-Za-z][\w:-]*(?:\s+[\w:-]+\s*=[^<>]*|\s*/)?>")
ENTITY = re.compile(r"&(?:[A-Za-z]+|#\d+|#x[0-9A-Fa-f]+);")
PLACEHOLDER = r"""
    %%
  | %(?:\([^()\s]*\)|\d+\$)?[-+\#0']*(?:\d+|\*)?(?:\.(?:\d+|\*))?     # printf and Python
    (?:<PRI\w+>|(?:hh?|ll?|[jztL])?[A-Za-z@])
  | %L?\d+                                                            # Qt
  | \{\$.*?\$\} | \{\{.*?\}\} | \{%.*?%\} | [$%]\{[^{}]*\}            # templates
  | \{[\w.:!,\[\]<>+-]*\}                                             # format strings
  | \$\([A-Za-z0-9_]+\) | \$[A-Za-z_][A-Za-z0-9_]*\$?                 # variables
"""
# Not knowing what will fill the gap, translators offer both endings for it, as in %s을(를).
_EITHER_ENDING = r"[^\W\d_a-zA-Z]{0,2}\([^\W\d_a-zA-Z]{1,2}\)[^\W\d_a-zA-Z]{0,2}(?!\w)"
_GAP = re.compile(
    rf"""(?:(?P<quote>["'`])(?:{PLACEHOLDER})(?P=quote) | [«“‘(\[]\s?(?:{PLACEHOLDER})\s?[»”’)\]]
    | {PLACEHOLDER})(?:{_EITHER_ENDING})?""",
    re.VERBOSE,
)
_ROLE = re.compile(r":[a-z:]+:(?=`)|`+_{0,2}|\*\*")
_APPENDED_ACCELERATOR = re.compile(r"\s?[(（][_&~][A-Za-z0-9][)）]")
_ACCELERATED_WORD = re.compile(r"(?<![\w&~/.-])([^\W\d_]*)[_&~]([^\W\d_]+)(?![\w&~/=])")


def plain_message(message: str) -> str:
    text = TAG.sub("", _LINE_TAG.sub(" ", message))
    text = ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = _ROLE.sub("", _GAP.sub(" ", text))
    text = _APPENDED_ACCELERATOR.sub("", text)
    return _ACCELERATED_WORD.sub(_without_marker, text)


def _without_marker(word: re.Match[str]) -> str:
    """Joins `_File` and `Pre&ferences`, but neither `max_length` nor `R&D`."""
    before, after = word.groups()
    is_name = before.isupper() and after.isupper()
    is_identifier = len(before) > 2 and before.islower() and "_" in word[0]
    return word[0] if is_name or is_identifier else before + after
