# From lexicons and gold lists to scores.


rule score_lexicons:
    input:
        unpack(steps.inputs("score_lexicons")),
    output:
        queries=f"{steps.folder('score_lexicons')}/queries.parquet",
        outcomes=f"{steps.folder('score_lexicons')}/outcomes.parquet",
        scores=f"{steps.folder('score_lexicons')}/scores.parquet",
    log:
        steps.log("score_lexicons"),
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("score_lexicons"),
    script:
        "../scripts/score_lexicons.py"


rule analyse_errors:
    input:
        unpack(steps.inputs("analyse_errors")),
    output:
        errors=f"{steps.folder('analyse_errors')}/errors.parquet",
        context_sizes=f"{steps.folder('analyse_errors')}/context_sizes.parquet",
    log:
        steps.log("analyse_errors"),
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("analyse_errors"),
    script:
        "../scripts/analyse_errors.py"


rule collect_scores:
    input:
        unpack(steps.inputs("collect_scores")),
    output:
        report(
            f"{steps.output}/{{key,scores}}.tsv",
            caption="../report/scores.rst",
            category="Tables",
            labels={"name": "{key}"},
        ),
    log:
        steps.log("collect_scores"),
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_mb=10),
        runtime=minutes(),
    script:
        "../scripts/collect_scores.py"
