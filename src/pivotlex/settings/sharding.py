"""How tagging is split into jobs."""

from math import ceil

from pydantic import Field

from pivotlex.settings.base import Settings

_MOST_SHARDS = 200


class Sharding(Settings):
    megabytes: float = Field(default=250, gt=0)
    """One job of a tagger that reads every word takes a tenth of this. No result depends on it."""
    at_least: int = Field(default=1, ge=1, le=_MOST_SHARDS)
    """The fewest shards. Raise it for large downloads, whose size is not known beforehand."""

    def count(self, megabytes: float) -> int:
        return min(max(ceil(10 * megabytes / self.megabytes), self.at_least), _MOST_SHARDS)
