# Lemmas and parts of speech.


# These are the longest jobs on one core, so they go early and shorter ones fill in beside them.
rule tag_text:
    input:
        unpack(steps.inputs("tag_text")),
    output:
        directory(steps.folder("tag_text")),
    log:
        steps.log("tag_text"),
    priority: 1
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_mb=6),
        runtime=minutes(per_mb=0.5),
    params:
        settings=steps.settings("tag_text"),
    script:
        "../scripts/tag_text.py"


use rule tag_text as tag_text_shard with:
    output:
        temp(directory(steps.folder("tag_text_shard"))),
    log:
        steps.log("tag_text_shard"),
