"""Plans a direction's index, page and translated term list."""

from collections.abc import Sequence

from pivotlex.workflow.layouts import Layouts
from pivotlex.workflow.preparation import Preparation
from pivotlex.workflow.runs import Run
from pivotlex.workflow.steps import Inputs


def plan_browsing(
    prepared: Preparation, run: Run, judged: Sequence[tuple[str, str, bool]]
) -> list[str]:
    """Registers the steps and returns the files to ask for."""
    steps, direction, key = prepared.steps, run.direction, str(run.direction)
    method = prepared.study.method(run.method)
    study_layouts = Layouts(prepared, direction)
    layouts = study_layouts.with_terms_of(method)
    prepared, needs = layouts.prepared, layouts.needs(method)
    pairs = [(code, other) for code in direction for other in layouts.partners(code, needs)]
    folders = [
        {
            "bitext": prepared.bitext(code, other),
            "tagged": prepared.tagged(code, other),
            "units": prepared.units(code, other),
            "other_units": prepared.units(other, code),
        }
        for code, other in pairs
    ]
    termhood = _plan_termhood(study_layouts)
    inputs: Inputs = {
        "lexicon": run.lexicon,
        "termhood": termhood,
        "vocabulary": run.source_vocabulary,
        "prepared": sorted({folder for side in folders for folder in side.values()}),
    }
    contents = {
        "direction": key,
        "method": run.method,
        "sides": [
            {"language": code, "other_language": other, **side}
            for (code, other), side in zip(pairs, folders, strict=True)
        ],
        "vocabulary": run.source_vocabulary,
        "min_count": prepared.study.entries.min_count,
        "judged": judged,
        "termhood": termhood,
    }
    steps.add("index_lexicon", key, inputs, contents=contents)
    files = [f"{steps.output}/index/{key}.sqlite", f"{steps.output}/pages/{key}.html"]
    if terms := prepared.wanted.get(direction.source):
        steps.add("translate_term_list", key, {}, terms=terms)
        files += [f"{steps.output}/term-lists/{key}/{un}translated.csv" for un in ("", "un")]
    return files


def _plan_termhood(layouts: Layouts) -> list[str]:
    """That of every method's sources, the first method's first. Dictionaries alone give none."""
    study, source = layouts.prepared.study, layouts.direction.source
    files = (
        layouts.with_terms_of(method).termhood(source, method)
        for method in map(study.method, study.methods)
        if layouts.partners(source, layouts.needs(method))
    )
    return list(dict.fromkeys(files))
