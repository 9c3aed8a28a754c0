# Input functions for the studies under `training`, `validation` and `benchmarks`.

from pivotlex.settings.study import inner_study

STAGES = ("first", "second", "composed", "encoder", "dictionary")
# These correct the second stage for an input that only some builds have.
CORRECTIONS = STAGES[-2:]


def inner_jobs(studies):
    """The wildcards of `ranked` in each of their directions."""
    for study in (inner_study(STUDY, changes) for changes in studies):
        for direction in study.directions:
            yield with_method(
                plan.graph.defaults | {"study": study, "direction": direction}, "ranked"
            )


def teaching_jobs(studies, stage):
    """Those that teach the stage. A correction's input is withheld from the other stages."""
    for w in inner_jobs(studies):
        if not (user_gold(w) or w.study.messages.gold_words):
            raise InputError(f"training on {w.direction} needs a `gold` list to learn from")
        has = {"encoder": w.settings.encoder, "dictionary": "dictionaries" in w.needs}
        # The first stage is small, and one direction of each study teaches it enough.
        if has.get(stage, stage != "first" or w.direction == w.study.directions[0]):
            encoder = w.settings.encoder if stage == "encoder" else None
            yield w | {
                "settings": w.settings.model_copy(update={"encoder": encoder}),
                "needs": w.needs if stage == "dictionary" else w.needs - {"dictionaries"},
            }


def examples_of(studies, stage):
    """Each folder with its data. The second stage's jobs gather the composed terms too."""
    stage, output = stage.replace("composed", "second"), rules.gather_examples.output.examples
    found = {}
    for w in teaching_jobs(studies, stage):
        path = resolve(output, w, stage=stage, **passed_on(w, "settings", "needs"))
        found.setdefault(path, data_of(w))
    return found


def data_of(w):
    pairs = resolve(entry_pairs, w, language=both_in_direction)
    sources = [source for pair in pairs for source in w.connections.corpora(*pair)]
    return {
        "data": w.study.data,
        "direction": str(w.direction),
        "pivots": pivots(w),
        "corpora": sorted({source.label for source in sources}),
        **w.study.labels.model_dump(include={"weight", "unlisted_weight"}),
        "held_out": sorted({s.label for _, lists in held_out_lists(w) for s in lists}),
        "gold": sorted({source.label for source in user_gold(w)}) or ["short messages"],
    }


def earlier_stages(w):
    stages = [] if w.stage == "first" else ["first"] + ["second"] * (w.stage in CORRECTIONS)
    return resolve(rules.train_ranker.output.model, stage=stages)


def held_out_lists(w):
    """Those of the direction and of its reverse, whose queries are the targets here."""
    directions = (w.direction, type(w.direction)(*reversed(w.direction)))
    return [(each, w.study.lists_for(w.study.labels.held_out, each)) for each in directions]


def plan_training():
    stages = [stage for stage in STAGES if any(teaching_jobs(STUDY.training, stage))]
    return [path for stage in stages for path in outputs(rules.train_ranker, stage=stage)]


def benchmark_outcomes():
    """For each direction of each benchmark, the file of its outcomes and the benchmark's name."""
    for w in inner_jobs(STUDY.benchmarks):
        if not (w.study.data and gold_lists(w)):
            raise InputError(f"the benchmark of {w.direction} needs a `data` name and `gold`")
        name = re.sub(
            r"[^\w.+=-]", "_", w.study.study if w.study.study != STUDY.study else w.study.data
        )
        run = run_of(w, rules.ranked_benchmark, "ranked", subfolder="benchmarks", name=name)
        yield resolve(rules.score_lexicons.output.outcomes, w, runs=(run,)), name


def plan_accuracy():
    return outputs(rules.tabulate_accuracy) if STUDY.benchmarks else []
