"""Plans the steps from lexicons to scores, figures and tables."""

from collections import defaultdict

from pivotlex.settings.codes import Direction
from pivotlex.settings.evaluation import Evaluation, Figures, GoldSource
from pivotlex.workflow.exhibits import (
    comparable,
    embeddings,
    extension,
    general,
    terminology,
    thesis,
)
from pivotlex.workflow.exhibits.scope import TERM_METHODS, Exhibit, Scope
from pivotlex.workflow.preparation import plan_lists
from pivotlex.workflow.runs import Run
from pivotlex.workflow.steps import Steps

# For each kind of result, the files that hold it and the direction that each belongs to.
Files = dict[str, list[tuple[Direction, str]]]
_EXHIBITS = (general, thesis, extension, comparable, embeddings, terminology)


def plan_assessment(
    steps: Steps,
    runs: list[Run],
    gold: dict[Direction, list[GoldSource]],
    statistics: dict[tuple[str, str], str],
    contexts: dict[Direction, tuple[str, str]],
    evaluation: Evaluation,
    figures: Figures,
    data_name: str,
) -> list[str]:
    """Registers the steps and returns the files to ask for."""
    scored = [run for run in runs if gold.get(run.direction)]
    scope = Scope(
        runs=scored,
        all_runs=runs,
        lists={
            run.direction: list(dict.fromkeys(s.name for s in gold[run.direction]))
            for run in scored
        },
        has_corpora=bool(statistics),
        with_contexts=set(contexts),
        chapters=figures.chapters,
        evaluation=evaluation.model_copy(update={"second_dictionary": ()}),
    )
    files = _plan_scoring(steps, scope, gold, contexts, evaluation)

    def inputs_of(exhibit: Exhibit) -> dict[str, list[str]]:
        return exhibit.files | {
            name: list(statistics.values())
            if name == "statistics"
            else [path for direction, path in files[name] if str(direction) in exhibit.directions]
            for name in exhibit.needs
        }

    targets = []
    if scored:
        steps.add("collect_scores", "scores", {"scores": [path for _, path in files["scores"]]})
        targets.append(f"{steps.output}/scores.tsv")
    for table in (table for module in _EXHIBITS for table in module.tables(scope)):
        steps.add("write_table", table.name, inputs_of(table), **table.recipe)
        targets.append(f"{steps.output}/tables/{table.name}.tsv")
    for figure in (figure for module in _EXHIBITS for figure in module.figures(scope)):
        look = figures.model_dump(exclude={"chapters"})
        settings = figure.recipe | {"look": look, "data_name": data_name}
        steps.add("draw_figure", figure.name, inputs_of(figure), **settings)
        targets += [f"{steps.output}/figures/{figure.name}.{suffix}" for suffix in ("png", "pdf")]
    return targets


def _plan_scoring(
    steps: Steps,
    scope: Scope,
    gold: dict[Direction, list[GoldSource]],
    contexts: dict[Direction, tuple[str, str]],
    evaluation: Evaluation,
) -> Files:
    """One job scores all the lexicons that share their queries, which saves start-up time."""
    batches = defaultdict(list)
    for run in scope.runs:
        batches[run.direction, run.source_vocabulary, run.target_vocabulary].append(run)
    files: Files = defaultdict(list)
    for (direction, *vocabularies), runs in batches.items():
        folder = steps.intermediate(
            "score_lexicons",
            str(direction),
            {
                "lexicons": [run.lexicon for run in runs],
                "vocabularies": vocabularies,
                "gold": plan_lists(steps, gold[direction]),
            },
            direction=str(direction),
            runs=[
                {"method": run.method, "variant": run.variant, "signature": run.signature}
                for run in runs
            ],
            gold=gold[direction],
            evaluation=scope.evaluation,
        )
        for name in ("scores", "outcomes", "queries"):
            files[name].append((direction, f"{folder}/{name}.parquet"))
        if direction in contexts and any(run.method in TERM_METHODS for run in runs):
            second = [s for s in evaluation.second_dictionary if s.direction in (None, direction)]
            analysis = steps.intermediate(
                "analyse_errors",
                str(direction),
                {
                    "outcomes": f"{folder}/outcomes.parquet",
                    "vocabularies": vocabularies,
                    "contexts": list(contexts[direction]),
                    "second_dictionary": plan_lists(steps, second),
                },
                direction=str(direction),
                methods=TERM_METHODS,
                second_dictionary=second,
            )
            for name in ("errors", "context_sizes"):
                files[name].append((direction, f"{analysis}/{name}.parquet"))
    return files
