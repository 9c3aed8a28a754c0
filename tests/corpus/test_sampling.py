import random

import pyarrow as pa

from pivotlex.corpus import bitext
from pivotlex.corpus.sampling import Sample
from pivotlex.formats import sides


def block(numbers):
    texts = {"fr": [f"mot {n}" for n in numbers], "en": [f"word {n}" for n in numbers]}
    return pa.table(texts | dict.fromkeys(("context", "document"), [""] * len(numbers)))


def drawn(numbers, rows, languages=("fr", "en")):
    sample = Sample(200, languages)
    for start in range(0, len(numbers), rows):
        sample.add(block(numbers[start : start + rows]))
    (table,) = sample.tables()
    return sorted(int(text.split()[1]) for text in table["en"].to_pylist())


def test_a_sample_is_even_and_ignores_order_blocks_and_repeats():
    numbers = list(range(5000))
    taken = drawn(numbers, 5000)
    assert len(set(taken)) == 200
    assert 75 < sum(n < 2500 for n in taken) < 125
    repeated = numbers + numbers[:1000] * 3
    random.Random(0).shuffle(repeated)
    assert drawn(repeated, 150, ("en", "fr")) == taken


def test_a_sample_holds_little_of_what_passes():
    sample, before = Sample(50, ("fr", "en")), pa.total_allocated_bytes()
    for start in range(0, 100_000, 2000):
        sample.add(table := block(range(start, start + 2000)))
        assert pa.total_allocated_bytes() - before < 3 * table.nbytes


def test_a_late_slip_is_placed_in_the_whole_file(clean, moses, monkeypatch):
    monkeypatch.setattr(sides, "BATCH_ROWS", 100)
    monkeypatch.setattr(bitext, "_SLIP_ROWS", 300)
    sizes = random.Random(0).choices(range(1, 40), k=1001)
    late = sizes[:700] + sizes[701:]
    pairs = [("물 " * a, "water " * b) for a, b in zip(sizes, late, strict=False)]
    (warning,) = clean({"path": moses(pairs), "sample": 10}).report["warnings"]
    assert "near pair 701" in warning
