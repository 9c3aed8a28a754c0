# What evaluation takes from the corpora: gold lists and statistics.


rule list_messages:
    input:
        unpack(steps.inputs("list_messages")),
    output:
        words=f"{steps.folder('list_messages')}/words.tsv",
        terms=f"{steps.folder('list_messages')}/terms.tsv",
        seed=f"{steps.folder('list_messages')}/seed.tsv",
    log:
        steps.log("list_messages"),
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("list_messages"),
    script:
        "../scripts/list_messages.py"


rule describe_corpus:
    input:
        unpack(steps.inputs("describe_corpus")),
    output:
        f"{steps.folder('describe_corpus')}/statistics.json",
    log:
        steps.log("describe_corpus"),
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_mb=3),
        runtime=minutes(per_mb=0.005),
    params:
        settings=steps.settings("describe_corpus"),
    script:
        "../scripts/describe_corpus.py"


rule describe_contexts:
    input:
        unpack(steps.inputs("describe_contexts")),
    output:
        source=f"{steps.folder('describe_contexts')}/source.parquet",
        target=f"{steps.folder('describe_contexts')}/target.parquet",
    log:
        steps.log("describe_contexts"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1500, per_mb=4),
        runtime=minutes(per_mb=0.005),
    params:
        settings=steps.settings("describe_contexts"),
    script:
        "../scripts/describe_contexts.py"
