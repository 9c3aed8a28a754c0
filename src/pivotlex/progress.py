"""Progress of long steps."""

import logging
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
_INTERVAL_SECONDS = 10


def progress(items: Iterable[Item], label: str, total: int) -> Iterator[Item]:
    """Logs whole lines now and then: jobs share one terminal, and logs have no cursor."""
    start = shown = time.monotonic()
    for done, item in enumerate(items, 1):
        yield item
        now = time.monotonic()
        if now - shown > _INTERVAL_SECONDS and done < total:
            shown, left = now, (now - start) * (total - done) / done
            logging.getLogger(__name__).info(
                "%s: %.0f%%, about %.0f s to go", label, 100 * done / total, left
            )
