"""When two spellings are one entry."""

import re
import unicodedata

_HANGUL = re.compile("[가-힣]")


def entry_key(text: str) -> str:
    """Folds case, apostrophes, œ and spacing, which Korean compounds vary in."""
    folded = unicodedata.normalize("NFC", text).casefold().replace("’", "'").replace("œ", "oe")
    separator = "" if _HANGUL.search(folded) else " "
    return separator.join(folded.split()).replace("' ", "'")
