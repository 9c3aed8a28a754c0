# A ranking model, from the studies under `training`.


rule gather_examples:
    input:
        unpack(steps.inputs("gather_examples")),
    output:
        f"{steps.folder('gather_examples')}/examples.parquet",
    log:
        steps.log("gather_examples"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 8
    resources:
        mem_mb=memory(2500, per_mb=3),
        runtime=minutes(per_mb=0.05),
    params:
        settings=steps.settings("gather_examples"),
    script:
        "../scripts/gather_examples.py"


rule train_ranker:
    input:
        unpack(steps.inputs("train_ranker")),
    output:
        f"{steps.output}/model/{{key}}.ubj",
    log:
        steps.log("train_ranker"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 8
    resources:
        mem_mb=memory(2000, per_mb=8),
        runtime=minutes(per_mb=0.05),
    params:
        settings=steps.settings("train_ranker"),
    script:
        "../scripts/train_ranker.py"
