"""Link counts between the units, words and terms alike, of two aligned texts."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, load_npz, save_npz

from pivotlex.alignment.links import Links
from pivotlex.compiled import Array, blocks, kernel, ordered_map
from pivotlex.terms.units import Units
from pivotlex.vectors.sparse import count_cells, from_cells

_BLOCK_SENTENCES = 40_000
_FLOOR = 0.03


class UnitLinks(NamedTuple):
    """Left units × right units."""

    agreed: csr_array
    """Links between the units' words, each the product of its two posteriors."""
    whole: csr_array
    """Phrase links: high if all words of both units are linked, and only to each other."""
    lines: csr_array
    """How often the two units are the whole of a pair of short lines."""

    def save(self, folder: Path) -> None:
        for name, matrix in self._asdict().items():
            save_npz(folder / f"{name}.npz", matrix, compressed=False)

    @classmethod
    def load(cls, folder: Path) -> "UnitLinks":
        return cls(*(load_npz(folder / f"{name}.npz") for name in cls._fields))


class _SideUnits(NamedTuple):
    word_offsets: Array
    offsets: Array
    first: Array
    last: Array
    unit: Array


def link_units(left: Units, right: Units, links: Links, threads: int) -> UnitLinks:
    sides = [
        _SideUnits(u.sentences.offsets, u.occurrence_offsets(), u.first, u.last, u.unit)
        for u in (left, right)
    ]
    shape = (len(left.table), len(right.table))

    def link_block(lines: slice) -> list[csr_array]:
        cells = _link(sides[0], sides[1], links, lines.start, lines.stop)
        rows, columns, *weights = map(np.ascontiguousarray, cells.T)
        return [
            from_cells(rows[w > _FLOOR], columns[w > _FLOOR], w[w > _FLOOR], shape) for w in weights
        ]

    agreed = whole = csr_array(shape, dtype=np.float32)
    for more in ordered_map(link_block, blocks(len(left.sentences), _BLOCK_SENTENCES), threads):
        agreed, whole = agreed + more[0], whole + more[1]
    return UnitLinks(agreed, whole, count_cells(left.line_unit, right.line_unit, shape))


@kernel
def _link(left: _SideUnits, right: _SideUnits, links: Links, first: int, last: int) -> Array:
    """Rows of (left unit, right unit, agreed, whole)."""
    found = [(0.0, 0.0, 0.0, 0.0)]  # numba makes no array of an empty list of tuples
    for line in range(first, last):
        top, side = left.word_offsets[line], right.word_offsets[line]
        height, width = left.word_offsets[line + 1] - top, right.word_offsets[line + 1] - side
        either, both = np.zeros((height, width)), np.zeros((height, width))
        row_mass, column_mass = np.zeros(height), np.zeros(width)
        for link in range(links.offsets[line], links.offsets[line + 1]):
            i, j = links.left[link] - top, links.right[link] - side
            either[i, j] = max(links.forward[link], links.backward[link])
            both[i, j] = links.forward[link] * links.backward[link]
            row_mass[i] += either[i, j]
            column_mass[j] += either[i, j]
        reached = np.empty(width)
        for a in range(left.offsets[line], left.offsets[line + 1]):
            rows = range(left.first[a] - top, left.last[a] - top + 1)
            reached[:] = 0
            for i in rows:
                for j in range(width):
                    reached[j] += either[i, j]
            for b in range(right.offsets[line], right.offsets[line + 1]):
                columns = range(right.first[b] - side, right.last[b] - side + 1)
                # Skip a right unit unless its first and last words both link to the left unit.
                if reached[columns.start] == 0 or reached[columns.stop - 1] == 0:
                    continue
                inside, agreed, touching, cover = 0.0, 0.0, 0.0, 1.0
                for j in columns:
                    touching += column_mass[j]
                    cover *= min(1.0, reached[j])
                for i in rows:
                    row = 0.0
                    for j in columns:
                        row += either[i, j]
                        agreed += both[i, j]
                    inside += row
                    touching += row_mass[i]
                    cover *= min(1.0, row)
                whole = np.sqrt(cover) * (inside / (touching - inside)) ** 2
                # `agreed` is counted only where the right unit is a single word.
                agreed = agreed if len(columns) == 1 else 0.0
                if max(agreed, whole) > _FLOOR:
                    found.append((float(left.unit[a]), float(right.unit[b]), agreed, whole))
    return np.array(found)[1:]
