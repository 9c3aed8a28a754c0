"""Progress of long steps."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")


def progress(items: Iterable[Item], label: str, total: int | None = None) -> Iterable[Item]:
    """Prints whole lines now and then: jobs share one terminal, and logs have no cursor."""
    shown: Iterable[Item] = tqdm(
        items,
        desc=label,
        total=total,
        delay=10,
        mininterval=10,
        maxinterval=60,
        leave=False,
        bar_format="{desc}: {percentage:.0f}%, about {remaining} to go\n",
    )
    return shown
