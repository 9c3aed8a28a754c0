# A ranking model, from the studies under `training`. The `second` and the `encoder` stage learn from
# the shortlists of the `first`.


rule gather_examples:
    input:
        **RANKER_INPUTS,
        gold=lambda w: files(gold_lists(w)),
        first_stage=first_stage,
    output:
        examples=WORK / "gather_examples/{direction}.{stage}-{digest}/examples.parquet",
    log:
        LOGS / "gather_examples/{direction}.{stage}-{digest}.log",
    threads: 8
    resources:
        mem_mb=memory(2500, per_mb=3),
        runtime=minutes(per_mb=0.05),
    params:
        direction=lambda w: w.direction,
        pivots=pivots,
        entries=setting("entries"),
        gold=gold_lists,
    script:
        "../scripts/gather_examples.py"


rule train_ranker:
    input:
        examples=training_examples,
    output:
        model=RESULTS / "model/{stage}.ubj",
    log:
        LOGS / "train_ranker/{stage}.log",
    threads: 8
    resources:
        mem_mb=memory(2000, per_mb=8),
        runtime=minutes(per_mb=0.05),
    script:
        "../scripts/train_ranker.py"
