"""The one form that all text takes: NFC, single-spaced, with nothing invisible."""

import re
import unicodedata

GAP = "\ufffc"
"""Stands where a placeholder or an inline code was removed."""

# The zero-width joiner and non-joiner stay: Persian and Indic spelling needs them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ufeff\ufffe\uffff\ud800-\udfff]"
)

# Matches any text that `tidy` might change, so that the rest can skip it.
POSSIBLY_UNTIDY = "[^ -~¡-¬®-ɏА-я‐-‧€、-】ぁ-ゖァ-ー一-鿿가-힣！-～]|  |^ | $"


def tidy(text: str, gap: str = " ") -> str:
    visible = _INVISIBLE.sub("", text).replace(GAP, gap)
    return " ".join(unicodedata.normalize("NFC", visible).split())
