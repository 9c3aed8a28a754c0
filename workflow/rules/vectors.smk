# What vectors are made of.


rule count_contexts:
    input:
        unpack(steps.inputs("count_contexts")),
    output:
        directory(steps.folder("count_contexts")),
    log:
        steps.log("count_contexts"),
    conda:
        "../../envs/pivotlex.yaml"
    resources:
        mem_mb=3000,
    params:
        settings=steps.settings("count_contexts"),
    script:
        "../scripts/count_contexts.py"


rule encode_entries:
    input:
        unpack(steps.inputs("encode_entries")),
    output:
        directory(steps.folder("encode_entries")),
    log:
        steps.log("encode_entries"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 8
    resources:
        mem_mb=4000,
    params:
        settings=steps.settings("encode_entries"),
    script:
        "../scripts/encode_entries.py"
