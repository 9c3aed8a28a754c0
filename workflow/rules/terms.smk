# Words and multi-word terms as units.


rule identify_terms:
    input:
        unpack(steps.inputs("identify_terms")),
    output:
        directory(steps.folder("identify_terms")),
    log:
        steps.log("identify_terms"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_mb=7),
        runtime=minutes(per_mb=0.01),
    params:
        settings=steps.settings("identify_terms"),
    script:
        "../scripts/identify_terms.py"


rule merge_vocabulary:
    input:
        unpack(steps.inputs("merge_vocabulary")),
    output:
        f"{steps.folder('merge_vocabulary')}/vocabulary.parquet",
    log:
        steps.log("merge_vocabulary"),
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1500, per_mb=1),
        runtime=minutes(),
    params:
        settings=steps.settings("merge_vocabulary"),
    script:
        "../scripts/merge_vocabulary.py"


rule list_terms:
    input:
        unpack(steps.inputs("list_terms")),
    output:
        f"{steps.output}/terms/{{key}}.tsv",
    log:
        steps.log("list_terms"),
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("list_terms"),
    script:
        "../scripts/list_terms.py"
