# Links between words, and between units.


rule align_words:
    input:
        unpack(steps.inputs("align_words")),
    output:
        directory(steps.folder("align_words")),
    log:
        steps.log("align_words"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 8
    resources:
        mem_mb=memory(1000, per_mb=1.5),
        runtime=minutes(per_mb=0.01),
    params:
        settings=steps.settings("align_words"),
    script:
        "../scripts/align_words.py"


use rule align_words as align_words_shard with:
    output:
        temp(directory(steps.folder("align_words_shard"))),
    log:
        steps.log("align_words_shard"),


rule link_units:
    input:
        unpack(steps.inputs("link_units")),
    output:
        directory(steps.folder("link_units")),
    log:
        steps.log("link_units"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_mb=1.6),
        runtime=minutes(per_mb=0.005),
    params:
        settings=steps.settings("link_units"),
    script:
        "../scripts/link_units.py"


rule join_segments:
    input:
        unpack(steps.inputs("join_segments")),
    output:
        directory(steps.folder("join_segments")),
    log:
        steps.log("join_segments"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_mb=3),
        runtime=minutes(per_mb=0.005),
    params:
        settings=steps.settings("join_segments"),
    script:
        "../scripts/join_segments.py"
