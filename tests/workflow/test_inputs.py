"""A build reads what the user meant, and says what it read."""

import hashlib

import openpyxl
import pytest
from planning import load_workflow
from planted import OTHER_PIVOT, PIVOT, SOURCE, TARGET, run, sentences, write_corpus

from pivotlex.corpus.sources import files_of
from pivotlex.errors import InputError
from pivotlex.settings.codes import Direction
from pivotlex.settings.files import read_config
from pivotlex.settings.locations import BUNDLE, EXPORT_RECEIPTS

PAIRS = f"{SOURCE}\t{TARGET}\nbaba\tdede\n"


@pytest.fixture
def data(tmp_path):
    (folder := tmp_path / "data").mkdir()
    for code in (SOURCE, TARGET):
        write_corpus(folder / code, (code, PIVOT), sentences(1, 20))
    return folder


def plan(data, **changes):
    config = {"directions": [[SOURCE, TARGET]], "corpora": [data], "output": f"{data.parent}/out"}
    return load_workflow(config | changes).plan


def names_read(planned):
    return {file.name for source in planned.study.corpora for file in files_of(source)}


SIDES = {f"{code}.{side}" for code in (SOURCE, TARGET) for side in (code, PIVOT)}


@pytest.mark.parametrize("setting", ["gold", "seed", "dictionaries", "term_lists"])
def test_a_list_of_the_same_call_is_no_part_of_its_folder(data, setting):
    (data / "list.tsv").write_text(PAIRS)
    planned = plan(data, **{setting: [data / "list.tsv"]})
    assert names_read(planned) == SIDES
    assert any("list.tsv (it is this call's" in line for line in planned.inventory.lines())
    assert names_read(plan(data)) == SIDES | {"list.tsv"}


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.tbx", "<martif><sourceDesc><p>pivotlex: yo-so, ranked</p>", "utf-8"),
        ("yo-so.csv", "source,target,accept,reject,correction\na,b,,,\n", "utf-8-sig"),
        ("yo-so.txt", 'Mine\n"Source";"Target";"Accept";"Reject"\na;b;x;\n', "utf-16"),
        ("yo-so.tsv", "source\ttarget\trank\tscore\na\tb\t1\t0.5\n", "utf-8"),
        ("yo-so.deepl.tsv", "a\tb\n", "utf-8"),
    ],
)
def test_an_export_is_no_corpus_even_after_an_edit(data, name, text, encoding):
    (data / name).write_text(text, encoding)
    assert names_read(plan(data)) == SIDES


def test_a_review_workbook_is_no_corpus(data):
    book = openpyxl.Workbook()
    book.active.append(["source", "target", "accept", "reject"])
    book.save(data / "yo-so.xlsx")
    assert names_read(plan(data)) == SIDES


def test_an_export_under_any_name_is_known_by_its_receipt(data):
    (data / "yo-so.tsv").write_text("a\tb\n")
    (receipts := data.parent / "out" / EXPORT_RECEIPTS).mkdir(parents=True)
    (receipts / hashlib.sha256(b"a\tb\n").hexdigest()).touch()
    assert names_read(plan(data)) == SIDES


def test_a_direct_corpus_adds_to_the_pivot_corpora(data):
    write_corpus(data / "direct", (SOURCE, TARGET), sentences(2, 3))
    assert plan(data).graph.defaults.connections.pivots(Direction(SOURCE, TARGET)) == [PIVOT]


def test_the_other_sides_of_a_direct_corpus_are_no_pivots(data, tmp_path):
    every = write_corpus(tmp_path / "all", (SOURCE, TARGET, PIVOT, OTHER_PIVOT), sentences(2, 3))
    assert (
        plan(data, corpora=[every]).graph.defaults.connections.pivots(Direction(SOURCE, TARGET))
        == []
    )
    assert plan(data, corpora=[every, data]).graph.defaults.connections.pivots(
        Direction(SOURCE, TARGET)
    ) == [PIVOT]


def test_every_input_is_listed_and_the_unused_are_named(data, tmp_path):
    write_corpus(data / "extra", ("kr", PIVOT), sentences(2, 3))
    (tmp_path / "seed.tsv").write_text(PAIRS)
    inventory = plan(data, seed=[tmp_path / "seed.tsv"], methods=["triangulation"]).inventory
    size = sum(file.stat().st_size for file in data.iterdir())
    assert f"  corpus: {data} (ha, kr, so, yo; {size / 1000:.1f} kB)" in inventory.lines()
    assert f"  seed: {tmp_path}/seed.tsv (so, yo; {len(PAIRS)} bytes)" in inventory.lines()
    corpus, seed = inventory.warnings()
    assert "extra.kr is not used: it has ha, kr, and this build reads ha-so, ha-yo" in corpus
    assert "seed.tsv is not used by triangulation" in seed


@pytest.mark.parametrize(
    "arguments",
    [
        ["lookup", "out", "word", "--direction", "ko-fr", "--direction=fr-ko"],
        ["export", "out", "-o", "a.tbx", "--output", "b.tbx"],
        ["build", "ko", "fr", "-o", "out", "--set", "gold=[a]", "--set", "gold=[b]"],
    ],
)
def test_a_second_value_is_refused_where_one_is_taken(arguments, tmp_path):
    assert "more than once" in run("pivotlex", *arguments, cwd=tmp_path, check=False).stderr


def test_a_repeated_key_is_an_error(tmp_path):
    (path := tmp_path / "c.yaml").write_text("entries:\n  top_k: 1\n  min_count: 2\n  top_k: 3\n")
    with pytest.raises(InputError, match="line 4 repeats the key `top_k`"):
        read_config(path)
    arguments = ["-n", "--snakefile", BUNDLE / "Snakefile", "--configfile", path]
    assert "repeats the key" in run("snakemake", *arguments, cwd=tmp_path, check=False).stderr
    path.write_text("a: &a {x: 1}\nb: {<<: *a, x: 2}\n")
    assert read_config(path)["b"] == {"x": 2}
