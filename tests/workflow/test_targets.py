"""What docs/workflow.md promises to a user of Snakemake."""

import json
import re

import pytest
from planted import PIVOT, SOURCE, TARGET, answers, run, sentences, write_corpus

from pivotlex.settings.locations import BUNDLE

RESULTS = "results/default"
LEXICON = f"{RESULTS}/lexicons/{SOURCE}-{TARGET}/pivot-context.tsv"


def snakemake(folder, *arguments, check=True):
    options = ["--snakefile", BUNDLE / "Snakefile", "--configfile=study.json", "--cores=1"]
    done = run("snakemake", *options, *arguments, cwd=folder, check=check)
    return done.stdout + done.stderr


def rules_in(printed):
    return set(re.findall(r"^(?:local)?rule (\w+):", printed, re.M))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A study of which one figure has been made."""
    folder = tmp_path_factory.mktemp("targets")
    for code in (SOURCE, TARGET):
        write_corpus(folder / code, (code, PIVOT), sentences(1, 200))
    (folder / "gold.tsv").write_text("".join(f"{s}\t{t}\n" for s, t in answers().items()))
    config = {"directions": [[SOURCE, TARGET]], "corpora": [SOURCE, TARGET], "gold": ["gold.tsv"]}
    config |= {"methods": ["pivot-context"], "figures": {"chapters": [], "dpi": 50}}
    (folder / "study.json").write_text(json.dumps(config))
    snakemake(folder, f"{RESULTS}/figures/methods.png")
    return folder


def test_a_file_s_path_makes_only_what_it_needs(folder):
    made = {path.name for path in (folder / RESULTS).iterdir()}
    assert made == {".pivotlex", "work", "logs", "lexicons", "figures"}


@pytest.mark.parametrize(
    ("arguments", "rules"),
    [
        (["lexicons"], set()),
        (["tables"], {"write_tables", "tables"}),
        (["--forceall", "--until", "tag_text"], {"clean_corpus", "tag_text"}),
        (
            ["lexicons", "--forcerun=count_contexts"],
            {"count_contexts", "pivot_context", "lexicons"},
        ),
    ],
)
def test_targets_and_options_choose_the_rules(folder, arguments, rules):
    assert rules_in(snakemake(folder, "-n", *arguments)) == rules


def test_a_dry_run_names_the_setting_that_changed(folder):
    printed = snakemake(folder, "-n", LEXICON, "--config", "entries={top_k: 3}")
    assert rules_in(printed) == {"pivot_context"}
    assert re.search(r"reason: Params have changed.*top_k=3", printed)


def test_a_file_that_is_no_part_of_the_study_is_named(folder):
    printed = snakemake(folder, "-n", LEXICON.replace("pivot-context", "som"), check=False)
    assert "som.tsv is not among this study's files" in printed


def test_the_rule_graph_shows_each_stage(folder):
    shown = set(re.findall(r'label = "(\w+)"', snakemake(folder, "--rulegraph")))
    assert shown >= {"tag_text", "identify_terms", "count_contexts", "pivot_context", "draw_figure"}


def test_the_report_has_the_captions(folder):
    snakemake(folder, "tables")
    snakemake(folder, "figures", "tables", "--report", "report.html")
    page = (folder / "report.html").read_text("utf-8")
    assert "Accuracy of every method" in page
    assert "Every score of the study" in page
