"""Work that can be split among jobs, without changing a byte of its result.

A stage is written once, as plain code that hands its costly rounds to `Shards`. Here each round
runs whole and in place. The workflow instead runs the same code in many jobs, each of which loads
the earlier rounds and stops after its own shard. So the code between rounds has to be cheap.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from pivotlex.compiled import blocks

Result = TypeVar("Result")


class Shard(NamedTuple):
    number: int = 0
    total: int = 1

    def of(self, count: int, step: int = 1) -> slice:
        """Its part of `range(count)`, cut at multiples of `step`. It may be empty."""
        steps = -(-count // step)
        start, stop = (steps * n // self.total * step for n in (self.number, self.number + 1))
        return slice(min(start, count), min(stop, count))

    def blocks(self, count: int, size: int) -> list[slice]:
        """That part in blocks, of which there is always one."""
        own = self.of(count)
        cuts = blocks(own.stop - own.start, size)
        return [slice(own.start + cut.start, own.start + cut.stop) for cut in cuts]


class Shards:
    """A round's result is made of arrays, sparse matrices and tables, in tuples and dicts."""

    def map(self, name: str, work: Callable[[Shard], Result]) -> list[Result]:
        """Each shard's result, in order."""
        return [work(Shard())]

    def once(self, name: str, work: Callable[[], Result]) -> Result:
        """For what all the shards of later rounds need."""
        (result,) = self.map(name, lambda _: work())
        return result


IN_PLACE = Shards()
