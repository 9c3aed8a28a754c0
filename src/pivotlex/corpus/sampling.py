"""A random sample of a stream of pairs, in memory that depends on the sample's size alone."""

from collections import Counter
from hashlib import blake2b

import numpy as np
import pyarrow as pa

from pivotlex.corpus import filters
from pivotlex.corpus.reading import LanguagePair


class Sample:
    """The distinct pairs with the lowest hashes, which are the same in any order of reading."""

    def __init__(self, size: int | None, languages: LanguagePair) -> None:
        """With no size, every pair is kept."""
        self.size, self.languages = size, languages
        self.offered = 0
        self._tables: list[pa.Table] = []
        self._highest_hash = np.uint64(2**64 - 1)

    def add(self, table: pa.Table) -> None:
        self.offered += len(table)
        if self.size is None:
            self._tables.append(table)
            return
        sides = (table[code].cast(pa.large_binary()).to_pylist() for code in sorted(self.languages))
        digests = (blake2b(b"\n".join(p), digest_size=8).digest() for p in zip(*sides, strict=True))
        hashes = np.frombuffer(b"".join(digests), "<u8")
        table = table.append_column("hash", pa.array(hashes))
        self._tables.append(table.filter(hashes <= self._highest_hash))
        if sum(map(len, self._tables)) > 2 * self.size:
            self._trim(self.size)

    def tables(self) -> list[pa.Table]:
        if self.size is None:
            return self._tables
        return [self._trim(self.size).drop_columns("hash")]

    def _trim(self, size: int) -> pa.Table:
        table = pa.concat_tables(self._tables, promote_options="default")
        table = filters.in_canonical_order(table, self.languages)
        table = filters.drop_duplicates(table, self.languages, Counter())
        table = table.take(np.argsort(table["hash"].to_numpy(), kind="stable")[:size])
        if len(table) == size:
            self._highest_hash = np.uint64(table["hash"][-1].as_py())
        self._tables = [table]
        return table
