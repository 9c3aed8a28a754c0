"""Compiled kernels, and threads that cannot change a result."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from numbers import Number
from typing import Any, TypeVar, cast

import numba
from numba.extending import is_jitted
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])
Item = TypeVar("Item")
Result = TypeVar("Result")


def kernel(function: Function) -> Function:
    """Compiles a function once per machine; it runs without the interpreter lock."""
    compiled = numba.njit(cache=True, nogil=True, error_model="numpy")(function)
    # Numba watches a kernel's own file alone, yet compiles in what the kernel takes from others.
    index = compiled._cache._cache_file
    stamps = [index._source_stamp]
    for value in function.__globals__.values():
        if is_jitted(value) and value.__module__ != function.__module__:
            stamps.append(value._cache._cache_file._source_stamp)
        elif isinstance(value, Number):
            stamps.append(repr(value))
    index._source_stamp = tuple(stamps)
    return cast(Function, compiled)


def blocks(count: int, size: int) -> list[slice]:
    """Cuts `range(count)` into slices. There is always one, so empty input needs no care."""
    return [slice(start, min(start + size, count)) for start in range(0, max(count, 1), size)]


def ordered_map(
    function: Callable[[Item], Result], items: Iterable[Item], threads: int
) -> Iterator[Result]:
    """Yields results in the items' order, and holds only a few at a time."""
    with ThreadPoolExecutor(threads) as pool:
        pending: deque[Future[Result]] = deque()
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > 2 * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
