"""Runs the planned steps of a tiny study in this process, from lexicons to figures."""

import json
from pathlib import Path

import pandas as pd
import pytest
from inprocess import make, table

from pivotlex.report.canvas import Canvas
from pivotlex.report.results import select
from pivotlex.settings.codes import Direction
from pivotlex.settings.evaluation import Bootstrap, Evaluation, Figures, GoldSource
from pivotlex.workflow.assessment import plan_assessment
from pivotlex.workflow.runs import Run
from pivotlex.workflow.steps import Steps

KO_FR = Direction("ko", "fr")
# Text, frequency, constituents and strongest pivot words.
KOREAN = [
    ("집", 60, [], ["house"]),
    ("길", 4, [], ["road"]),
    ("기자 회견", 12, ["기자", "회견"], ["press"]),
    ("민간 항공", 5, ["민간", "항공"], ["civil", "flight"]),
    ("비상사태", 200, ["비상", "사태"], ["emergency"]),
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


def plan(folder, gold=GOLD, entries=ENTRIES, lists=1, figures=None, methods=METHODS, **evaluation):
    sides = []
    for name, rows in (("ko", KOREAN), ("fr", FRENCH)):
        side = pd.DataFrame(rows, columns=["text", "frequency", "constituents", "pivots"])
        words = side["constituents"].map(len).clip(lower=1)
        side.assign(pos="NOUN", words=words, context_size=9).to_parquet(folder / name)
        sides.append(str(folder / name))
    counts = {"sentences": 4, "words": 30, "types": 9, "content_tokens": 10, "content_types": 5}
    statistics = folder / "statistics.json"
    statistics.write_text(json.dumps(dict.fromkeys(("ko", "en"), counts | {"terms": 3})))
    lexicon = write_tsv(folder / "lexicon.tsv", entries, ["source", "target", "rank", "score"])
    steps = Steps(str(folder / "out"))
    targets = plan_assessment(
        steps,
        [Run(KO_FR, *method, "=signature", lexicon, "", *sides) for method in methods],
        {KO_FR: [GoldSource(path=write_tsv(folder / "gold.tsv", gold))] * lists},
        {("ko", "en"): str(statistics)},
        {KO_FR: tuple(sides)},
        Evaluation(bootstrap=Bootstrap(samples=20), **evaluation),
        figures or Figures(dpi=50),
        r"한글 $\broken{$ data",
    )
    return steps, targets


@pytest.fixture(scope="module")
def steps(tmp_path_factory):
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
def test_scores(steps, kind, band, metric, queries, value):
    scores = select(table(steps, "scores"), method="ranked", pos="all", rank=1)
    row = select(scores, kind=kind, band=band, metric=metric).squeeze()
    assert (row["queries"], row["value"]) == pytest.approx((queries, value), abs=1e-6)
    assert row["signature"].startswith("'=signature|gold:")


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
def test_tables(steps, name, row, expected):
    assert table(steps, f"tables/{name}").iloc[row].tolist()[-len(expected) :] == expected


def test_a_second_dictionary_reveals_error_type_one(tmp_path):
    second = GoldSource(path=write_tsv(tmp_path / "second.tsv", [("비상 사태", "Crise")]))
    steps, _ = plan(tmp_path, second_dictionary=[second])
    assert table(steps, "tables/table-6.8-error-types")["type_I"].tolist() == [1]


def test_only_attested_queries_on_request(tmp_path):
    steps, _ = plan(tmp_path, attested_only=True)
    assert table(steps, "scores")["queries"].max() == 3


@pytest.mark.parametrize("suffix", ["png", "pdf"])
def test_a_figure_has_the_same_bytes_each_time(steps, suffix):
    path = make(steps, f"{steps.output}/figures/methods.{suffix}")
    first = path.read_bytes()
    path.unlink()
    assert make(steps, str(path)).read_bytes() == first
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
    steps, targets = plan(tmp_path, **study)
    alike = ("pdf", "mrr", "-precision-", "recall")
    wanted = [target for target in targets if not any(part in Path(target).name for part in alike)]
    assert len(wanted) == 20
    assert all(make(steps, target).stat().st_size for target in wanted)


def test_without_gold_only_the_corpus_tables_are_planned(tmp_path):
    names = [Path(target).stem for target in plan(tmp_path, lists=0)[1]]
    assert names == ["table-3.1-corpora", "table-3.3-tagged-corpora"]


def test_a_plot_setting_changes_only_the_figures(tmp_path):
    before, after = (plan(tmp_path, figures=Figures(dpi=dpi))[0]._steps for dpi in (100, 200))
    assert {rule for rule, key in after if after[rule, key] != before[rule, key]} == {"draw_figure"}


def test_gold_files_of_one_name_are_one_list(tmp_path):
    def scores(lists):
        steps, _ = plan(tmp_path, lists=lists)
        table = pd.read_csv(make(steps, f"{steps.output}/scores.tsv"), sep="\t")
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
    steps, targets = plan(tmp_path, gold, figures=Figures(dpi=50, chapters=[4, 5]), methods=THESIS)
    made = [make(steps, target) for target in targets if not target.endswith("pdf")]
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
    words = table(steps, "tables/table-4.2-test-words")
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
    steps, _ = plan(tmp_path, methods=THESIS)
    make(steps, f"{steps.output}/figures/{name}.png")
    assert all([line.get_label() for line in axes.lines] == lines for axes in drawn)
    # The one word of the highest band is right.
    assert drawn[0].lines[0].get_ydata().tolist() == [100] * 20
