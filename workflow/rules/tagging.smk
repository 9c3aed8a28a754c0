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
    resources:
        mem_mb=3000,
    params:
        settings=steps.settings("tag_text"),
    script:
        "../scripts/tag_text.py"
