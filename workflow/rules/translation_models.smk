# From tokenised corpora to tuned systems.


rule align_tokens:
    input:
        unpack(steps.inputs("align_tokens")),
    output:
        directory(steps.folder("align_tokens")),
    log:
        steps.log("align_tokens"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 8
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("align_tokens"),
    script:
        "../scripts/align_tokens.py"


rule extract_units:
    input:
        unpack(steps.inputs("extract_units")),
    output:
        directory(steps.folder("extract_units")),
    log:
        steps.log("extract_units"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(6000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("extract_units"),
    script:
        "../scripts/extract_units.py"


rule estimate_language_model:
    input:
        unpack(steps.inputs("estimate_language_model")),
    output:
        directory(steps.folder("estimate_language_model")),
    log:
        steps.log("estimate_language_model"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("estimate_language_model"),
    script:
        "../scripts/estimate_language_model.py"


rule read_arpa:
    input:
        unpack(steps.inputs("read_arpa")),
    output:
        directory(steps.folder("read_arpa")),
    log:
        steps.log("read_arpa"),
    priority: 1
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(6000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("read_arpa"),
    script:
        "../scripts/read_arpa.py"


rule write_arpa:
    input:
        unpack(steps.inputs("write_arpa")),
    output:
        f"{steps.output}/translations/arpa/{{key}}.arpa",
    log:
        steps.log("write_arpa"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(4000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("write_arpa"),
    script:
        "../scripts/write_arpa.py"


rule tune_weights:
    input:
        unpack(steps.inputs("tune_weights")),
    output:
        directory(steps.folder("tune_weights")),
    log:
        steps.log("tune_weights"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 4
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("tune_weights"),
    script:
        "../scripts/tune_weights.py"
