"""Runs the planned steps from lexicons to figures and tables, without Snakemake."""

from pathlib import Path
from types import SimpleNamespace

import pandas as pd

from pivotlex.evaluation.study import score_lexicons
from pivotlex.evaluation.term_errors import analyse_errors
from pivotlex.report.figures import draw_figure
from pivotlex.report.tables import collect_scores, write_table


def make(steps, target):
    """Makes a file as Snakemake would, its inputs first."""
    path = Path(target)
    if path.exists():
        return path
    rules = {"figures": "draw_figure", "tables": "write_table"}
    rules[Path(steps.output).name] = "collect_scores"
    public = path.parent.name in rules
    rule = rules[path.parent.name] if public else path.parent.parent.name
    wildcards = SimpleNamespace(key=path.stem if public else path.parent.name)
    inputs, settings = steps.inputs(rule)(wildcards), steps.settings(rule)(wildcards)
    for needed in inputs.values():
        for each in [needed] if isinstance(needed, str) else needed:
            make(steps, each)
    path.parent.mkdir(parents=True, exist_ok=True)
    names = ("queries", "outcomes", "scores", "errors", "context_sizes")
    outputs = {name: path.with_stem(name) for name in names}
    {
        "score_lexicons": lambda: score_lexicons(inputs, outputs, settings),
        "analyse_errors": lambda: analyse_errors(inputs, outputs, settings),
        "collect_scores": lambda: collect_scores(inputs["scores"], target),
        "write_table": lambda: write_table(inputs, target, settings),
        "draw_figure": lambda: draw_figure(inputs, [target], settings),
    }[rule]()
    return path


def table(steps, name):
    return pd.read_csv(make(steps, f"{steps.output}/{name}.tsv"), sep="\t")
