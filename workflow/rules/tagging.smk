# Lemmas and parts of speech.


rule tag_text:
    input:
        unpack(steps.inputs("tag_text")),
    output:
        directory(steps.folder("tag_text")),
    log:
        steps.log("tag_text"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_mb=12),
        runtime=minutes(per_mb=0.5),
    params:
        settings=steps.settings("tag_text"),
    script:
        "../scripts/tag_text.py"
