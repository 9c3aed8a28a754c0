# The ranking models, from the studies under `training`, and their accuracy on the `benchmarks`.
# Each stage learns from the candidates and scores of the stages before it.


rule gather_examples:
    input:
        **RANKER_INPUTS,
        gold=lambda w: files(user_gold(w) + [s for _, own in held_out_lists(w) for s in own]),
        earlier_stages=earlier_stages,
    output:
        examples=directory(WORK / "gather_examples/{direction}.{stage}-{digest}"),
    log:
        LOGS / "gather_examples/{direction}.{stage}-{digest}.log",
    threads: HALF_THE_CORES
    resources:
        mem_mb=memory(2500, per_mb=3),
        runtime=minutes(per_mb=0.05),
    params:
        direction=lambda w: w.direction,
        pivots=pivots,
        entries=setting("entries"),
        gold=user_gold,
        held_out=held_out_lists,
        most_sources=setting("labels.most_sources"),
    script:
        "../scripts/gather_examples.py"


rule train_ranker:
    input:
        training=lambda w: list(examples_of(STUDY.training, w.stage)),
        validation=lambda w: list(examples_of(STUDY.validation, w.stage)),
    output:
        model=RESULTS / "model/{stage}.ubj",
        record=RESULTS / "model/{stage}.json",
    log:
        LOGS / "train_ranker/{stage}.log",
    threads: 8
    resources:
        mem_mb=memory(2000, per_mb=8),
        runtime=minutes(per_mb=0.05),
    params:
        training=lambda w: list(examples_of(STUDY.training, w.stage).values()),
        validation=lambda w: list(examples_of(STUDY.validation, w.stage).values()),
    script:
        "../scripts/train_ranker.py"


use rule ranked as ranked_benchmark with:
    wildcard_constraints:
        method="ranked",
        subfolder="benchmarks",


rule tabulate_accuracy:
    input:
        outcomes=lambda w: [path for path, _ in benchmark_outcomes()],
    output:
        table=RESULTS / "tables/accuracy.tsv",
    log:
        LOGS / "tabulate_accuracy.log",
    localrule: True
    resources:
        mem_mb=memory(1000, per_mb=10),
    params:
        names=lambda w: [name for _, name in benchmark_outcomes()],
    script:
        "../scripts/tabulate_accuracy.py"
