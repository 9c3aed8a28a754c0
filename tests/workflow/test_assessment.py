"""Runs the planned steps of a tiny study in this process, from lexicons to figures."""

import json
import re
from pathlib import Path

import pandas as pd
import pytest
from inprocess import make, table
from planning import load_workflow

from pivotlex.report.canvas import Canvas
from pivotlex.report.exhibits.scope import Exhibit
from pivotlex.report.results import select
from pivotlex.report.tables import write_table
from pivotlex.settings.codes import Direction

KO_FR = Direction("ko", "fr")
# Text, frequency, constituents and strongest pivot words.
KOREAN = [
    ("집", 60, [], ["house"]),
    ("길", 4, [], ["road"]),
    ("기자 회견", 12, ["기자", "회견"], ["press"]),
    ("민간 항공", 5, ["민간", "항공"], ["civil", "flight"]),
    ("비상사태", 200, ["비상", "사태"], ["emergency"]),
    ("오늘 회견", 1, ["오늘", "회견"], ["today"]),
]
FRENCH = [
    ("maison", 30, [], ["house"]),
    ("foyer", 10, [], ["home"]),
    ("avion", 500, [], ["flight"]),
    ("aviation civile", 7, ["aviation", "civil"], ["civil", "flight"]),
    ("état d'urgence", 20, ["état", "urgence"], ["state"]),
]
GOLD = [
    ("집", "maison"), ("집", "foyer"), ("길", "route"), ("물", "eau"),
    ("기자회견", "conférence de presse"), ("민간 항공", "aviation civile"),
    ("비상사태", "état d'urgence"),
]  # fmt: skip
ENTRIES = [
    ("집", "maison", 1, 0.9),
    ("길", "rue", 1, 0.2),
    ("기자 회견", "conférence de presse", 1, 0.7),
    ("민간 항공", "avion", 1, 0.4),
    ("민간 항공", "civil", 2, 0.3),
    ("비상사태", "crise", 1, 0.1),
]
METHODS = [
    ("pivot-context", {}),
    ("pivot-context", {"association": "pmi"}),
    ("constituent", {}),
    ("constituent", {"alpha": 0.6, "beta": 0.4}),
    ("ranked", {}),
]


def write_tsv(path, rows, columns=("source", "target")):
    pd.DataFrame(rows, columns=columns).to_csv(path, sep="\t", index=False)
    return str(path)


def plan(folder, gold=GOLD, entries=ENTRIES, lists=1, figures=(), methods=METHODS, **evaluation):
    """A study whose lexicons, vocabularies and statistics are already there."""
    for code in ("ko", "fr"):
        for side in (code, "en"):
            (folder / f"{code}-en.{side}").write_text("a\n")
    config = {
        "directions": [KO_FR],
        "corpora": [folder / "ko-en", folder / "fr-en"],
        "methods": [method for method, variant in methods if not variant],
        "sweeps": [{"method": method, "variants": [each]} for method, each in methods if each],
        "gold": [write_tsv(folder / "gold.tsv", gold)] * lists,
        "seed": [write_tsv(folder / "seed.tsv", [("a", "b")])],
        "evaluation": {"bootstrap": {"samples": 20}, **evaluation},
        "figures": {"dpi": 50, **dict(figures)},
        "data": r"한글 $\broken{$ data",
        "output": folder / "out",
    }
    workflow = load_workflow(config)

    def outputs(*rules):
        paths = [Path(path) for job in workflow.plan.jobs(*rules) for path in job.output]
        for path in paths:
            path.parent.mkdir(parents=True, exist_ok=True)
        return paths

    for path in outputs("merge_vocabulary", "describe_contexts"):
        is_korean = path.parent.name.startswith("ko.") or path.stem == "source"
        columns = ["text", "frequency", "constituents", "pivots"]
        side = pd.DataFrame(KOREAN if is_korean else FRENCH, columns=columns)
        words = side["constituents"].map(len).clip(lower=1)
        side["label"] = side["frequency"] == 1
        side.assign(pos="NOUN", words=words, context_size=9).to_parquet(path)
    counts = {"sentences": 4, "words": 30, "types": 9, "content_tokens": 10, "content_types": 5}
    for path in outputs("describe_corpus"):
        path.write_text(json.dumps(dict.fromkeys(("ko", "en"), counts | {"terms": 3})))
    for run in workflow.RUNS:
        Path(run.lexicon).parent.mkdir(parents=True, exist_ok=True)
        write_tsv(run.lexicon, entries, ["source", "target", "rank", "score"])
    return workflow, [*workflow.rules.tables.rule.input, *workflow.rules.figures.rule.input]


@pytest.fixture(scope="module")
def workflow(tmp_path_factory):
    return plan(tmp_path_factory.mktemp("study"))[0]


@pytest.mark.parametrize(
    ("kind", "band", "metric", "queries", "value"),
    [
        ("all", "all", "accuracy", 6, 2 / 6),
        ("all", "all", "coverage", 6, 5 / 6),
        ("all", "all", "yield", 6, 2 / 6),
        ("term", "all", "accuracy", 3, 1 / 3),
        ("word", "high", "recall", 1, 0.5),
        ("word", "high", "rated-recall", 1, 0.75),
        ("word", "rare", "coverage", 1, 0),
    ],
)
def test_scores(workflow, kind, band, metric, queries, value):
    scores = select(table(workflow, "scores"), method="ranked", pos="all", rank=1)
    row = select(scores, kind=kind, band=band, metric=metric).squeeze()
    assert (row["queries"], row["value"]) == pytest.approx((queries, value), abs=1e-6)
    assert re.match(r"inputs:\w+\|version:[\d.]+\|gold:", row["signature"])


def test_no_cell_of_a_table_is_a_formula(tmp_path):
    pd.DataFrame({"variant": ["=A1"]}).to_parquet(path := tmp_path / "scores")
    write_table(Exhibit("", "tables.scores", "", files={"scores": [path]}), tmp_path / "table")
    assert (tmp_path / "table").read_text() == "variant\n'=A1\n"


@pytest.mark.parametrize(
    ("name", "row", "expected"),
    [
        ("table-3.1-corpora", 0, ["ko", 4, 30, 9, 7.5]),
        ("table-3.3-tagged-corpora", 0, ["ko", 10, 5, 2.5]),
        ("table-3.2-gold", 3, ["word", "high", 1, 2]),
        ("table-6.3-gold-terms", 0, [3, 2, 1]),
        ("table-6.4-errors", 0, ["constituent", 3, 2, 66.7]),
        ("table-6.5-error-frequencies-ko-fr", 0, ["source", 2, 1, 50, 1, 50, 1, 50, 200, 102.5]),
        ("table-6.7-shared-contexts", 0, ["source", 2, 1, 50, 2, 100, 0, 0]),
        ("table-6.8-error-types", 0, ["constituent", 2, 1, 50, 1, 50]),
        ("thresholds", 4, [0.4, 3, 0.667, 0.5]),
    ],
)
def test_tables(workflow, name, row, expected):
    assert table(workflow, f"tables/{name}").iloc[row].tolist()[-len(expected) :] == expected


def test_a_second_dictionary_reveals_error_type_one(tmp_path):
    second = write_tsv(tmp_path / "second.tsv", [("비상 사태", "Crise")])
    workflow, _ = plan(tmp_path, second_dictionary=[second])
    assert table(workflow, "tables/table-6.8-error-types")["type_I"].tolist() == [1]


def test_context_sizes_leave_out_phrases_that_get_no_entry(tmp_path):
    table(plan(tmp_path)[0], "tables/table-6.4-errors")
    (sizes,) = tmp_path.rglob("context_sizes.parquet")
    assert sorted(pd.read_parquet(sizes)["frequency"]) == [5, 12, 200]


def test_only_attested_queries_on_request(tmp_path):
    workflow, _ = plan(tmp_path, attested_only=True)
    assert table(workflow, "scores")["queries"].max() == 3


@pytest.mark.parametrize("suffix", ["png", "pdf"])
def test_a_figure_has_the_same_bytes_each_time(workflow, suffix):
    path = make(workflow, f"figures/methods.{suffix}")
    first = path.read_bytes()
    path.unlink()
    assert make(workflow, str(path)).read_bytes() == first
    assert b"CreationDate" not in first


@pytest.mark.parametrize(
    "study",
    [
        {},
        {"gold": GOLD[:1], "entries": []},
        {"gold": []},
        {"gold": GOLD[3:4], "attested_only": True},
    ],
    ids=["full", "no terms and no entries", "no queries", "none attested"],
)
def test_every_target_is_made(tmp_path, study):
    workflow, targets = plan(tmp_path, **study)
    alike = ("pdf", "mrr", "-precision-", "recall")
    wanted = [target for target in targets if not any(part in Path(target).name for part in alike)]
    assert len(wanted) == 20
    assert all(make(workflow, target).stat().st_size for target in wanted)


def test_without_gold_there_are_no_figures_or_tables(tmp_path):
    assert plan(tmp_path, lists=0)[1] == []


def test_a_plot_setting_changes_only_the_figures(tmp_path):
    def jobs(dpi):
        planned = plan(tmp_path, figures={"dpi": dpi})[0].plan.graph.jobs
        return {rule: [(j.input, j.params) for j in planned[rule].values()] for rule in planned}

    before, after = jobs(100), jobs(200)
    changed = {rule for rule in after if after[rule] != before[rule]}
    assert changed == {"draw_figure", "record_provenance"}


def test_gold_files_of_one_name_are_one_list(tmp_path):
    def scores(lists):
        workflow, _ = plan(tmp_path, lists=lists)
        table = pd.read_csv(make(workflow, "scores.tsv"), sep="\t")
        return table.drop(columns="signature")

    pd.testing.assert_frame_equal(scores(2), scores(1))


THESIS = [
    *((method, {}) for method in ("pivot-context", "extended-pivot")),
    *(("som", {"learning_rate": rate, "units": 300}) for rate in (0.1, 0.5)),
    *(("som", {"epochs": epochs}) for epochs in (1, 2)),
    *((method, {"seed_coverage": share}) for method in ("som", "context") for share in (0.8, 0.9)),
    ("som", {"sigma": 2}),
]


@pytest.mark.parametrize("gold", [GOLD, []], ids=["full", "no queries"])
def test_chapters_4_and_5_take_the_sweeps_that_they_draw(tmp_path, gold):
    workflow, targets = plan(tmp_path, gold, figures={"chapters": [4, 5]}, methods=THESIS)
    made = [make(workflow, target) for target in targets if not target.endswith("pdf")]
    assert {path.name for path in made} == {
        "scores.tsv",
        "methods.tsv",
        "methods.png",
        "claims.tsv",
        "table-4.2-test-words.tsv",
        "figure-4.5-accuracy-ko-fr.png",
        "figure-4.9-mrr-ko-fr.png",
        "figure-5.5-learning-rate.png",
        "figure-5.7-epochs.png",
        "figure-5.8-5.10-seeds-ko-fr.png",
        "sweep-som-sigma.png",
    }
    words = table(workflow, "tables/table-4.2-test-words")
    assert words.to_numpy().tolist()[:1] == [["ko-fr", "high", 1, 2, 2, 2]] * bool(gold)


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("figure-4.5-accuracy-ko-fr", ["pivot-context", "extended-pivot"]),
        ("figure-5.5-learning-rate", ["learning rate 0.1", "learning rate 0.5"]),
        ("figure-5.8-5.10-seeds-ko-fr", ["som", "context"]),
    ],
)
def test_each_panel_has_a_curve_for_each_run(tmp_path, monkeypatch, name, lines):
    drawn = []
    monkeypatch.setattr(Canvas, "save", lambda canvas, *_: drawn.extend(canvas.figure.axes))
    workflow, _ = plan(tmp_path, methods=THESIS)
    make(workflow, f"figures/{name}.png")
    assert all([line.get_label() for line in axes.lines] == lines for axes in drawn)
    # The one word of the highest band is right.
    assert drawn[0].lines[0].get_ydata().tolist() == [100] * 20
