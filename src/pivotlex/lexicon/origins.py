"""Where a pair comes from, if not from the corpora's words and terms."""

COMPOSED, TRANSLATORS = "composed", "translators"


def origin_note(origin: str, count: int) -> str:
    """In words; empty for an ordinary pair."""
    if origin == TRANSLATORS:
        return f"written by translators {count:,}×"
    return "composed from its parts" if origin == COMPOSED else ""
